<div class="prose">
  <h1>Letting friends in</h1>
  <p class="lead">Feltwork starts out listening to this computer alone. To let others in, stop it with Ctrl+C
  and start it in one of these two ways. Your tables and chips stay as they are.</p>
  <h2>On the same Wi-Fi or network</h2>
  <pre>./run --lan</pre>
  <p>It prints the address that friends can reach, and invites use that address. If your firewall asks, allow
  Feltwork on private networks.</p>
  <h2>Anywhere else</h2>
  <p>Open a tunnel to port 8021 with a program such as cloudflared, ngrok or Tailscale Funnel:</p>
  <pre>cloudflared tunnel --url http://127.0.0.1:8021</pre>
  <p>It gives you a public address. Leave it running, and start Feltwork with that address:</p>
  <pre>./run --public-url https://the-address-it-gave --proxy 127.0.0.1</pre>
  <p>Anyone who has a table's link can come to that table, so send it only to your friends.</p>
  <p>If you installed Feltwork with pip, type <code>feltwork</code> in place of <code>./run</code>.</p>
</div>
