<div id="hero">
  <div id="hero-cards">
    <img src="/art/cards/Th.svg" alt="" /><img src="/art/cards/Jc.svg" alt="" /><img src="/art/cards/Qd.svg" alt="" /><img src="/art/cards/Kh.svg" alt="" /><img src="/art/cards/As.svg" alt="" />
  </div>
  <h1>Pull up a chair.</h1>
  <p>Blackjack and five-card draw, for play chips. No account needed.</p>
  <p><button type="button" id="play-blackjack" class="button primary large">Play blackjack</button></p>
</div>
<div class="column">
  <p id="problem" class="problem"></p>
  <div class="tiles">
    <div class="tile" id="poker-tile">
      <h2>Poker against the computer</h2>
      <p>Five-card draw. Choose your opponent.</p>
      <p id="levels" class="row"><button type="button" class="button" id="play-easy" value="easy">Easy</button><button type="button" class="button" id="play-solid" value="solid">Solid</button><button type="button" class="button" id="play-expert" value="expert">Expert</button></p>
    </div>
    <div class="tile" id="friends-tile">
      <h2>A table for friends</h2>
      <p>Either game. Send one link, and they are in.</p>
      <p class="row"><button type="button" id="make-table" class="button">Make a table</button></p>
    </div>
  </div>
  <div id="my-tables" class="hidden">
    <h2 class="caption">My tables</h2>
    <div id="table-list"></div>
  </div>
  <div id="ways">
    <h2 class="caption">Look back, and get better</h2>
    <p><a class="way" href="/history"><strong>History</strong> <span class="small">Every round, step by step</span></a><a class="way" href="/review"><strong>Review</strong> <span class="small">Was it skill or luck?</span></a><a class="way" href="/chart"><strong>Chart</strong> <span class="small">The best moves, to print</span></a><a class="way" href="/drills"><strong>Drills</strong> <span class="small">Learn the chart by heart</span></a><a class="way" href="/count"><strong>Hi-Lo</strong> <span class="small">Practise counting cards</span></a></p>
  </div>
</div>
