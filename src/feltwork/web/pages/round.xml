<h1 id="title" class="unseen">A past round</h1>
<div id="stage">
  <div id="scene"></div>
</div>
<div id="dock">
  <div id="message">
    <p id="prompt">Finding the round…</p>
    <p id="note"></p>
  </div>
  <div id="aids"></div>
  <div id="moves"></div>
  <div id="extras"></div>
  <div id="asides"></div>
</div>
<div id="spoken" class="unseen"></div>
