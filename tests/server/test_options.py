import pytest

from itzi_core.server.options import Options


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--public-url", "itzi.example"),
        ("--public-url", "itzi.example:8000"),
        ("--public-url", "//itzi.example"),
        ("--public-url", ""),
        ("--public-url", "https://"),
        ("--public-url", "ftp://itzi.example"),
        ("--public-url", "https://itzi.example/#tavolo"),
        ("--public-url", "https://itzi.example/?a=1"),
        ("--public-url", "https://itzi.example:99999"),
        ("--public-url", "https://itzi example"),
        ("--public-url", "https://itzi.example\r"),
        ("--public-url", "https://anna:secret@itzi.example"),
        ("--public-url", "http://0.0.0.0:8000"),
        ("--public-url", "https://itzi.example/" + "x" * 500),
        ("--trusted-proxy", "proxy"),
        ("--trusted-proxy", "localhost"),
        ("--trusted-proxy", ""),
        ("--trusted-proxy", "10.0.0.2:80"),
        ("--trusted-proxy", "10.0.0.1/8"),
        ("--trusted-proxy", "10.0.0.1,10.0.0.2"),
        ("--trusted-proxy", "0.0.0.0"),
        ("--allow-origin", "friend.example"),
        ("--allow-origin", "https://friend.example/game"),
        ("--allow-origin", "https://*.friend.example"),
        ("--allow-origin", "https://a.example,https://b.example"),
        ("--code-prefix", "A1"),
        ("--code-prefix", "A" * 21),
        ("--max-tables", "0"),
        ("--idle-hours", "0"),
        ("--host", ""),
        ("--db", ""),
        ("--log", "."),
        ("--log", "t.sqlite"),
        ("--key", "key.pem"),
    ],
)
def test_a_value_that_cannot_work_is_refused_before_anything_starts(itzi, tmp_path, monkeypatch, flag, value):
    monkeypatch.setattr("itzi_core.server.running.serve", lambda *args, **how: pytest.fail("it started"))
    result = itzi("serve", "--db", "t.sqlite", flag, value)
    assert (result.code, result.err.startswith(f"itzi: error: {flag} ")) == (2, True), result.err
    assert not (tmp_path / "t.sqlite").exists()


def test_a_port_that_cannot_be_had_is_named(itzi, serve):
    for port in (70000, serve().port):
        assert f"cannot listen on '127.0.0.1', port {port}" in itzi("serve", "--port", port, "--db", "t").err


def test_values_that_work_are_taken():
    options = Options(
        public_url="https://itzi.example:8443/gioco/",
        allow_origin=(
            "HTTPS://Città.example:443/",
            "http://[0::1]:3000",
            "capacitor://localhost",
            "null",
            "*",
        ),
        trusted_proxy=("10.0.0.2", "10.0.0.0/8", "fd00::/8", "*"),
    )
    options.check()
    assert options.origins == {
        "https://itzi.example:8443",
        "https://xn--citt-3na.example",
        "http://[::1]:3000",
        "capacitor://localhost",
        "null",
        "*",
    }


@pytest.mark.parametrize(
    ("proxies", "scheme"), [(["127.0.0.0/8"], "https"), (["10.0.0.2", "*"], "https"), (["10.0.0.2"], "http")]
)
def test_only_a_trusted_proxy_is_believed(serve, proxies, scheme):
    http = serve(*(f"--trusted-proxy={proxy}" for proxy in proxies)).http
    assert (
        http.post("/v1/tables", headers={"X-Forwarded-Proto": "https"})
        .json()["link"]
        .startswith(f"{scheme}://")
    )


def test_links_start_with_the_public_url(serve):
    made = (
        serve("--public-url", "https://itzi.example/gioco/", "--code-prefix", "ab")
        .http.post("/v1/tables")
        .json()
    )
    assert (made["link"], made["code"][:2]) == (f"https://itzi.example/gioco/#{made['code']}", "AB")
