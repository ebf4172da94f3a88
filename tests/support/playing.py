"""The first minute of each game, as scripts for any browser, through the public API alone."""

FARM = "index.html?seed=7&clock=manual&quality=low"

FIRST_QUEST = """() => {
    for (let x = -8; x <= 8 && getGameState().quest.index === 0; x += 1) {
        for (const selectedTool of ["hoe", "plant"]) {
            setGameState({ selectedTool });
            gameCommand({ type: "build", x, z: 1 });
        }
    }
    return getGameState().quest.index;
}"""

FIRST_ROUND = """() => {
    gameCommand({ type: "new", players: ["Ada", "Bo"], seed: 7 });
    for (let move = 0; move < 20 && getGameState().round === 1; move += 1) {
        gameCommand(getGameState().legalMoves[0]);
    }
    return getGameState().round;
}"""
