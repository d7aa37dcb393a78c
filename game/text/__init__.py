"""How figures and findings are worded. It knows the engine, and no file or screen."""
