"""Run by the project's tests, with `dollar-game` on the PATH."""

import multiprocessing
import os
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor
from types import FrameType
from unittest import mock

import reward

NUMBERS = range(1, 401)
EXPECTED = [float(number % 3 == 0) for number in NUMBERS]


def score(number: int) -> float:
    """Every third reply is right. Some are longer than a pipe holds."""
    thinking = "\ud83d 想\r\n" * (9000 if number % 50 == 0 else 1)
    return reward.reward(str(number), f"<think>{thinking}</think>```python\n{number + number % 3}\n```")


def time_out(_signal: int, _frame: FrameType | None) -> None:
    raise TimeoutError


class Rewards(unittest.TestCase):
    def setUp(self) -> None:
        self.assertEqual(score(3), 1.0)
        self.idle = reward._idle[os.getpid()]

    def test_one_verifier_serves_one_caller(self) -> None:
        before = list(self.idle)
        self.assertEqual([score(number) for number in NUMBERS], EXPECTED)
        self.assertEqual(self.idle, before)

    def test_threads_get_their_own_rewards(self) -> None:
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(score, NUMBERS)), EXPECTED)

    def test_forked_workers_get_their_own_rewards(self) -> None:
        with multiprocessing.get_context("fork").Pool(4) as pool:
            theirs = pool.map_async(score, NUMBERS, chunksize=1)
            self.assertEqual([score(number) for number in NUMBERS], EXPECTED)
            self.assertEqual(theirs.get(), EXPECTED)

    def test_dead_verifiers_are_replaced(self) -> None:
        for verifier in self.idle:
            verifier.kill()
        self.assertEqual([score(3), score(4)], [1.0, 0.0])

    def test_an_interrupted_call_leaves_no_verdict_for_the_next(self) -> None:
        stalled = self.idle[-1]
        stalled.send_signal(signal.SIGSTOP)
        signal.signal(signal.SIGALRM, time_out)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        self.assertRaises(TimeoutError, score, 3)
        stalled.send_signal(signal.SIGCONT)
        self.assertEqual([score(4), score(3)], [0.0, 1.0])
        stalled.communicate()

    def test_a_verifier_that_never_answers_is_an_error(self) -> None:
        with mock.patch.object(reward, "COMMAND", ["false"]), mock.patch.object(reward, "_idle", {}):
            self.assertRaisesRegex(RuntimeError, "no verdict", score, 3)


if __name__ == "__main__":
    unittest.main()
