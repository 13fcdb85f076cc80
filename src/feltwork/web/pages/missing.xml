<div class="prose centred">
  <p><img src="/art/cards/back.svg" alt="" width="125" height="175" /></p>
  <h1>Nothing is dealt here.</h1>
  <p class="lead">No page has this address. If a friend sent it, check that you copied the whole link.</p>
  <p><a class="button primary large" href="/">Go to the card room</a></p>
</div>
