"""`itzi serve`: tables over HTTP and WebSockets, and the page. It needs the extra `web`.

A request meets `connections` (time limits), `guard` (origin and size), and then a route of `table_routes` or
`judge_routes`. `tables` runs a command and hands the change to `store`. `committing` holds the reply back until
that change is on disk. `running` starts and stops it all.
"""
