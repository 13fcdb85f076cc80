<div class="prose">
  <h1>Letting friends in</h1>
  <p class="lead">Feltwork starts out listening to this computer alone. There are two ways to let others in.
  Your tables and chips stay as they are.</p>
  <h2>Anywhere</h2>
  <p>Press <strong>Go online</strong> under Invite, in the browser that Feltwork opened. Or start it so:</p>
  <pre>./run --online</pre>
  <p>It opens a public address through Tailscale or Cloudflare if you have their program, and otherwise by ssh.
  It tells you first who will carry the traffic, and whether they can read it.</p>
  <h2>On the same Wi-Fi or network</h2>
  <p>Stop Feltwork with Ctrl+C, and start it so:</p>
  <pre>./run --lan</pre>
  <p>If your firewall asks, allow Feltwork on private networks.</p>
  <p>Anyone who has a table's link can come to that table, so send it only to your friends.</p>
  <p>If you installed Feltwork with pip, type <code>feltwork</code> in place of <code>./run</code>.</p>
</div>
