"""`itzi serve`: tables over HTTP and WebSockets, and the page. Needs the extra `web`."""
