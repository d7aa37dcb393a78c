"""The Sandbox: one scene, and its three pages."""
