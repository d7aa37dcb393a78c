"""Working the Sandbox's dials as a user does."""


def dial(game, name, nth=0):
    return [each for each in game.scene.page.list_dials() if each.name == name][nth]


def typed(game, name, text, nth=0):
    game.drag(dial(game, name, nth).field.centre)
    game.type(text)
    game.press("enter")
