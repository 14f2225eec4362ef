"""What the server's tests share."""

import pytest

from itzi_core.server.refusals import Refused


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def types(events):
    return " ".join(event["type"] for event in events)


def fault(response):
    return response.status_code, response.json()["code"]


def refusal(call, *args):
    with pytest.raises(Refused) as error:
        call(*args)
    return error.value.code
