"""What a profile needs on the Pico besides the firmware."""

from tapbank.host_sim.profiles import Profile


def modules_for(profile: Profile) -> dict[str, str]:
    """Sources by module name."""
    return {"board_profile": profile.module_source()}
