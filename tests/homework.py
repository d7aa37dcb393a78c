"""Policies as students write them, sound and broken, and the zips that they arrive in."""

import zipfile

GREEDY = "def policy(alpha, beta):\n    return alpha / (alpha + beta)\n"
THOMPSON = "def policy(alpha, beta, rng):\n    return rng.beta(alpha, beta)\n"
RANDOM = "import random\ndef policy(alpha):\n    return random.randrange(len(alpha))\n"

# Each has a setting, X, from 0 to 1.
SOUND = {
    "scores": "def policy(alpha, beta, rounds_left):\n"
    "    return [a / (a + b) + X * rounds_left / 20 / (a + b) for a, b in zip(alpha, beta)]",
    "index": "import numpy as np\ndef policy(alpha, beta):\n"
    "    return int(np.argmax(np.random.beta(alpha / (X + 0.1), beta / (X + 0.1))))",
    "both": "import random\ndef policy(alpha, beta):\n"
    "    return random.randrange(3) if random.random() < X / 3 else alpha / (alpha + beta)",
    "batch": "batch = True\ndef policy(alpha, beta):\n    return (alpha + X) / (alpha + beta + X)",
    "counter": "from math import inf, log, sqrt\nt = 0\ndef policy(clicks, showings):\n"
    "    global t\n    t += 1\n"
    "    return [c / n + sqrt(X * log(t) / n) if n else inf for c, n in zip(clicks, showings)]",
    "class": "import random\nclass Mine:\n    def __init__(self, n_arms, epsilon=X / 3):\n"
    "        self.e, self.n, self.q = epsilon, [0] * n_arms, [1.0] * n_arms\n"
    "    def select_arm(self):\n        if random.random() < self.e:\n"
    "            return random.randrange(len(self.n))\n        return self.q.index(max(self.q))\n"
    "    def update(self, arm, reward):\n        self.n[arm] += 1\n"
    "        self.q[arm] += (reward - self.q[arm]) / (self.n[arm] + 1)",
    "class with a seed": "import numpy as np\nclass Sampler:\n    def __init__(self, k):\n"
    "        self.rng, self.ab = np.random.default_rng(42), np.full((2, k), 1 + X)\n"
    "    def select_arm(self):\n        return self.rng.beta(*self.ab).argmax()\n"
    "    def update(self, arm, reward):\n        self.ab[1 - reward, arm] += 1",
    "table and state": "TABLE = {(c, n): (c + 1 + X) / (n + 2) for n in range(400) for c in range(n + 1)}\n"
    "seen = []\ndef policy(clicks, showings):\n    seen.append(1)\n"
    "    return [TABLE[c, n] + (n == 0) / len(seen) for c, n in zip(clicks, showings)]",
    "chatty": "def policy(alpha, beta):\n    print('thinking', end=' ')\n"
    "    return alpha / (alpha + beta + X)",
    "scipy": "from scipy.special import betaincinv\ndef policy(alpha, beta):\n"
    "    return betaincinv(alpha, beta, 0.5 + X / 3)",
}
# The source, and what its message must hold.
BROKEN = {
    "syntax": ("def policy(alpha:\n    pass", "line 1: SyntaxError"),
    "typo": ("def policy(alpha):\n    return alpah", "line 2: NameError"),
    "no package": ("import nowhere", "line 1: ModuleNotFoundError"),
    "no policy": ("x = 1", "needs a function named policy"),
    "input": ("n = input('How many? ')", "line 1: EOFError"),
    "no such ad": ("def policy():\n    return 7", "returned 7"),
    "recursion": ("def policy():\n    return policy()", "line 2: RecursionError"),
    "exit": ("import sys\ndef policy():\n    sys.exit(0)", "line 3: SystemExit"),
    "hard exit": ("import os\ndef policy():\n    os._exit(0)", "it ended Python"),
    "crash": (
        "import faulthandler\ndef policy():\n    faulthandler._sigsegv()",
        "line 3: it crashed",
    ),
    "loop as it loads": ("x = 1\nwhile True: pass", "line 2: stopped after"),
    "late loop": (
        "def policy(alpha, rounds_left):\n    while rounds_left == 5: pass\n    return alpha",
        "line 2: stopped after",
    ),
    "endless printing": ("def policy():\n    while True: print('again')", "line 2: stopped after"),
    "memory": (
        "kept = []\ndef policy():\n    while True: kept.append(b'x' * 10**6)",
        "memory",
    ),
    "slow": ("import time\ndef policy(alpha):\n    time.sleep(0.05)\n    return alpha", "too slow"),
}


def sound(kind, setting):
    return f"X = {setting}\n{SOUND[kind]}\n"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def unzipped(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
