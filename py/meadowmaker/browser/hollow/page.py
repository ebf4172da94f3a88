"""Every function that js/hollow calls."""

from meadowmaker.browser.calls import entry_point

from . import guide, hotseat, online

_hotseat = hotseat.Hotseat()

guide_model = entry_point(guide.guide_model)
name_problem = entry_point(hotseat.name_problem)
listed_save = entry_point(hotseat.listed_save)

close = entry_point(_hotseat.close)
command = entry_point(_hotseat.command)
view = entry_point(_hotseat.view)
screen = entry_point(_hotseat.screen)
export_save = entry_point(_hotseat.export)
import_save = entry_point(_hotseat.load)
think = entry_point(_hotseat.think)
play_for_bot = entry_point(_hotseat.play_for_bot)

online_screen = entry_point(online.online_screen)
lobby_model = entry_point(online.lobby_model)
move_refusal = entry_point(online.move_refusal)
listed_game = entry_point(online.listed_game)
