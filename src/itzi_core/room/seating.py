"""Who is who in a room."""

from itzi_core.game.game import Game
from itzi_core.game.views import View
from itzi_core.room.refusals import RoomError
from itzi_core.room.state import RoomState, Seat, name_key
from itzi_core.room.views import SeatView

HINTS_A_GAME = 3


class _Seating:
    _state: RoomState
    _game: Game | None

    def _add_seat(self, name: str, *, bot: bool = False) -> Seat:
        self._state.seated += 1
        self._state.seats.append(seat := Seat(f"s{self._state.seated}", name, bot))
        return seat

    def _seat(self, id: str) -> Seat:
        for seat in self._state.seats:
            if seat.id == id:
                return seat
        raise RoomError("unknown_seat")

    def _seen(self, seat: Seat) -> SeatView:
        shown = {
            name: getattr(seat, name)
            for name in ("id", "name", "bot", "present", "dealt", "ready", "released")
        }
        return SeatView(**shown, passed=0 < seat.passed == self._state.round)

    def _people(self) -> list[Seat]:
        return [seat for seat in self._state.seats if not seat.bot]

    def _present(self) -> list[Seat]:
        return [seat for seat in self._state.seats if seat.present and not seat.bot]

    def _bots(self) -> list[str]:
        return [seat.name for seat in self._state.seats if seat.bot]

    def _others(self, player: str) -> list[Seat]:
        return [seat for seat in self._present() if seat.dealt and seat.name != player]

    def _host(self) -> Seat | None:
        """The first to sit, or while they are away the next."""
        return next(iter(self._present() or self._people()), None)

    def _voters(self, view: View) -> list[str]:
        """The Speaker, or with none present everyone but whose play it is."""
        others = self._others(view.ruling.player) if view.ruling else []
        return [seat.id for seat in [seat for seat in others if seat.name == view.speaker] or others]

    def _hints_left(self, seat: Seat | None) -> int | None:
        hints = self._state.settings.hints
        return (
            0 if seat is None or hints == "off" else None if hints == "whole" else HINTS_A_GAME - seat.hints
        )

    def _in_game(self, seat: str) -> tuple[Game, Seat]:
        own = self._seat(seat)
        if self._game is None:
            raise RoomError("no_game")
        if not own.dealt:
            raise RoomError("not_playing")
        return self._game, own

    def _check_free(self, name: str) -> None:
        if name_key(name) in (name_key(seat.name) for seat in self._state.seats):
            raise RoomError("name_taken")

    def _check_host(self, seat: str) -> None:
        if self._seat(seat) is not self._host():
            raise RoomError("not_host")

    def _check_not_running(self) -> None:
        if self._game and self._is_running(self._game.view()):
            raise RoomError("game_running")

    @staticmethod
    def _is_running(view: View | None) -> bool:
        return view is not None and (view.winner is None or view.ruling is not None)
