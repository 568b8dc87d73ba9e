"""`reward(answer, reply)` is 1.0 or 0.0, as `dollar-game exchange verify --strict` marks it.

Any thread or forked worker may call it. `dollar-game` must be on the PATH.
"""

import contextlib
import json
import os
import subprocess

COMMAND = ["dollar-game", "exchange", "verify", "--strict", "-"]

# Verifiers that owe no verdict, by the process that started them, as a fork inherits its parent's pipes.
# A call takes one out and puts it back only once it has answered, so no call can read another's verdict.
_idle: dict[int, list["subprocess.Popen[bytes]"]] = {}


def reward(answer: str, reply: str) -> float:
    # As a message, whatever `reply` holds gets exactly one verdict.
    record = {"answer": answer, "gpt_response": {"role": "assistant", "content": reply}}
    line = json.dumps(record).encode() + b"\n"
    idle = _idle.setdefault(os.getpid(), [])
    while True:
        try:
            verifier, is_new = idle.pop(), False
        except IndexError:
            verifier, is_new = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE), True
        verdict = _ask(verifier, line)
        if verdict.endswith(b"\n"):
            idle.append(verifier)
            return float(json.loads(verdict)["score"])
        with contextlib.suppress(OSError), verifier:
            verifier.kill()
        if is_new:
            raise RuntimeError(f"{' '.join(COMMAND)} ended with status {verifier.wait()} and gave no verdict")


def _ask(verifier: "subprocess.Popen[bytes]", line: bytes) -> bytes:
    """Nothing, if the verifier has died."""
    assert verifier.stdin and verifier.stdout
    try:
        verifier.stdin.write(line)
        verifier.stdin.flush()
    except OSError as error:
        # One without a number is the caller's own, such as the TimeoutError of an alarm.
        if error.errno is None:
            raise
        return b""
    return verifier.stdout.readline()
