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
HELPERS = {
    "counter.py": "t = -1\ndef step():\n    global t\n    t += 1\n    return t\n",
    "seeded.py": "import numpy\nrng = numpy.random.default_rng(7)\n",
}
_MEANS = "def policy(alpha, beta, t):\n    means = alpha / (alpha + beta)\n"
# Ordinary ways to keep something between calls. Some import the HELPERS.
STATEFUL = {
    "explore, then commit": f"best = None\n{_MEANS}    global best\n    if t < 6: return t % 3\n"
    "    if best is None: best = int(means.argmax())\n    return best",
    "a schedule": f"turns = [0, 1, 2] * 2\n{_MEANS}    return turns.pop() if turns else means",
    "a cached schedule": "import functools\n@functools.cache\ndef turns(n): return [*range(n)] * 2\n"
    f"{_MEANS}    return turns(3).pop() if turns(3) else means",
    "a dict memo": "memo = {}\ndef worth(a, b, n):\n    if n and (a, b, n) not in memo:\n"
    "        p = a / (a + b)\n        memo[a, b, n] = max(n / 2, p + p * worth(a + 1, b, n - 1) + (1 - p) * worth(a, b + 1, n - 1))\n"
    "    return memo.get((a, b, n), 0)\n"
    "def policy(alpha, beta, rounds_left): return [worth(*ad, rounds_left) for ad in zip(alpha.tolist(), beta.tolist())]",
    "a memo with half a key": "memo = {}\ndef policy(alpha, beta, rounds_left):\n"
    "    return [memo.setdefault((a, b), (a + rounds_left / 9) / (a + b)) for a, b in zip(alpha, beta)]",
    "a decaying epsilon": f"import random\nepsilon = 0.5\n{_MEANS}    global epsilon\n    epsilon *= 0.9\n"
    "    return random.randrange(3) if random.random() < epsilon else means",
    "win-stay, lose-shift": "def policy(misses, last={'ad': 0, 'misses': 0}):\n"
    "    last['ad'] += misses.sum() > last['misses']\n    last['misses'] = misses.sum()\n    return last['ad'] % 3",
    "dropping ads": f"alive = {{0, 1, 2}}\n{_MEANS}"
    "    if t in (9, 18): alive.discard(min(alive, key=means.__getitem__))\n    return sorted(alive)[t % len(alive)]",
    "reset at the start": f"{_MEANS}    if t == 0: policy.bonus = 1.0\n    policy.bonus *= 0.9\n"
    "    return means + policy.bonus / (alpha + beta)",
    "a helper's counter": f"import counter\n{_MEANS}    return means + 1 / (1 + counter.step()) / (alpha + beta)",
    "a helper's generator": "from seeded import rng\ndef policy(alpha, beta): return rng.beta(alpha, beta)",
    "a seed at the top": "import numpy as np\nnp.random.seed(0)\ndef policy(alpha, beta): return np.random.beta(alpha, beta)",
    "a favourite": f"import random\nfavourite = random.randrange(3)\n{_MEANS}    return favourite if t < 5 else means",
    "a generator function": "def plan():\n    yield from (0, 1, 2)\n    while True: yield None\nturns = plan()\n"
    f"{_MEANS}    ad = next(turns)\n    return means if ad is None else ad",
    "counts in the class": "class Agent:\n    wins, pulls = [1] * 3, [2] * 3\n"
    "    def select_arm(self): return [w / n for w, n in zip(self.wins, self.pulls)]\n"
    "    def update(self, arm, reward):\n        self.wins[arm] += reward\n        self.pulls[arm] += 1",
    "an instance": SOUND["class"].replace("X / 3", "0.1") + "\npolicy = Mine(3)",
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
