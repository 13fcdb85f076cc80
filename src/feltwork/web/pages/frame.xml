<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" "http://www.w3.org/TR/xhtml11/DTD/xhtml11.dtd">
<html xmlns="http://www.w3.org/1999/xhtml" xml:lang="en">
<head>
  <title>$title</title>
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="dark" />
  <meta name="theme-color" content="#0a110e" />
  <meta name="description" content="Twelve kinds of poker, and blackjack, for play chips, with no account." />
  <link rel="icon" type="image/svg+xml" href="/art/icon.svg" />
  <link rel="stylesheet" type="text/css" href="$assets/feltwork.css" />
  <script type="text/javascript" src="$assets/js/boot.js"></script>
</head>
<body id="$name">
<p id="unloaded">Part of this page did not load. Check your connection, and <a href="">load it again</a>.</p>
<div id="page" class="$kind">
  <div id="top">
    <a id="brand" href="/"><img src="/art/icon.svg" alt="" width="28" height="28" /> <span>Feltwork</span></a>
    <ul id="nav">
      <li><a href="/">Play</a></li>
      <li><a href="/#with-friends">With friends</a></li>
      <li><a href="/#study">Study</a></li>
      <li><a href="/history">History</a></li>
      <li><a href="/about">About</a></li>
    </ul>
    <div id="tools"></div>
  </div>
  $lessons
  <div id="main">
$content
  </div>
</div>
</body>
</html>
