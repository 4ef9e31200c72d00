<?xml version="1.0" encoding="UTF-8"?>
<!-- The first five turns of the campaign, with its forces. campaign.xml explains the fields.
     A <lesson> is advice that is shown once, when its step first comes up. -->
<scenario id="five-days" system="verdun" title="Five days to Douaumont" source="house" rule="VH21"
          forces="campaign" last-turn="5" fort-points="5" german-win="30" draw="25">
  <about>21 to 25 February 1916. The French may not retreat and must counterattack, and the forts
    stand empty. A short game, and the one to learn with.</about>

  <lesson step="move">Type "map" to see the ground. A hex's name stands for its stack: "move b1 d1"
    moves the battalions in B1. Entering a hex next to good enemy infantry ends a move. You need not
    move at all; "done" goes on to the guns.</lesson>
  <lesson step="bombard">Shell what you mean to assault, or what is about to assault you. "fire heavy
    d3 count 3" lays three heavy batteries on D3, and 18 factors is the best column. Every unit in
    the hex is rolled for, so crowded hexes suffer most.</lesson>
  <lesson step="counter-battery">A battery fires once a turn, now or in your own bombardment. Saying
    "done" keeps your shells for that.</lesson>
  <lesson step="assault">"odds attack d3" shows the risk, and "attack d3" goes in with everyone next
    to it. Below 3:1 an assault costs more than it wins. Demoralized defenders, encirclement or a
    flamethrower ("attack d3 flame") shift it two columns.</lesson>
  <lesson step="decimation">A decimated battalion still holds its ground and may assault, but is whole
    again only after a rest. A demoralized one blocks nothing, but may rally.</lesson>
</scenario>
