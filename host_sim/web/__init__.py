"""The table in a browser. The firmware runs on the server; the page draws what it is sent, and holds no rules."""
