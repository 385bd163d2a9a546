extends "suite.gd"
## Run with the sample of settings.json in place.


func test_the_players_choices_hold() -> void:
	expect([Game.content.lang, AudioServer.is_bus_mute(0), Settings.value("music", "")], ["ar", true, "mus_court"], "settings")
