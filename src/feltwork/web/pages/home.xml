<div id="hero">
  <div id="hero-cards">
    <img src="/art/cards/Th.svg" alt="" /><img src="/art/cards/Jc.svg" alt="" /><img src="/art/cards/Qd.svg" alt="" /><img src="/art/cards/Kh.svg" alt="" /><img src="/art/cards/As.svg" alt="" />
  </div>
  <h1>Pull up a chair.</h1>
  <p>Poker and blackjack, for play chips. No&#160;account&#160;needed.</p>
  <p id="featured"></p>
</div>
<div class="column">
  <p id="problem" class="problem"></p>
  <div id="my-tables" class="hidden">
    <h2 class="caption">My tables</h2>
    <div id="club-list"></div>
    <div id="table-list"></div>
  </div>
  <div class="tiles">
    <div class="tile" id="with-friends">
      <h2>Play with friends</h2>
      <p>Send one link, and they are in. Feltwork deals, raises the blinds, and works out who pays whom.</p>
      <div id="hosting"></div>
    </div>
    <div class="tile">
      <h2>Play the computer</h2>
      <p id="levels"></p>
      <ul id="games"><li class="hidden"></li></ul>
    </div>
  </div>
  <div class="tiles" id="study">
    <div class="tile"><h2>Study poker</h2>$poker</div>
    <div class="tile"><h2>Study blackjack</h2>$blackjack</div>
  </div>
  <div class="tiles">
    <div class="tile">
      <h2>History</h2>
      <a class="way" href="/history"><strong>My rounds</strong> <span class="small">Replay them, export them, or import hands from other rooms</span></a>
      <div id="closed-list"></div>
    </div>
  </div>
</div>
