<h1 id="title" class="unseen">Table</h1>
<div id="stage">
  <div id="scene"></div>
  <div id="coach" class="hidden"></div>
  <div id="toasts"></div>
  <p id="connection" class="hidden"></p>
</div>
<div id="dock">
  <div id="message">
    <p id="prompt">Finding your table…</p>
    <p id="note"></p>
  </div>
  <div id="aids"></div>
  <div id="moves"></div>
  <div id="extras"></div>
  <div id="asides"></div>
</div>
<div id="drawer" class="hidden"></div>
<div id="spoken" class="unseen"></div>
