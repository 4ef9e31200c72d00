<?xml version="1.0" encoding="UTF-8"?>
<!-- The first five turns of the campaign, with its forces. campaign.xml explains the fields.
     A <lesson> is advice that is shown once, when its step first comes up. One with a side is
     for that side's player, so it is not given where a referee reports the step. -->
<scenario id="five-days" system="verdun" title="Five days to Douaumont" source="house" rule="VH21"
          forces="campaign" last-turn="5" fort-points="5" german-win="30" draw="25">
  <about>21 to 25 February 1916. The French may not retreat and must counterattack, and the forts
    stand empty. A short game, and the one to learn with.</about>

  <lesson step="move" side="german"
    pointing="Click a stack, and then a marked hex. Entering a hex next to good enemy infantry
    ends a move. You need not move at all: Done goes on to the guns.">
    Type "map" to see the ground. A hex's name stands for its stack: "move b1 d1" moves the
    battalions in B1. Entering a hex next to good enemy infantry ends a move. You need not move at
    all; "done" goes on to the guns.
  </lesson>
  <lesson step="move" side="french" advice="move b11 c10"
    pointing="Click the stack in B11, and then Fort Belleville. The forts start empty, and each is
    worth 5 to the Germans. A move toward Verdun needs a roll, and demoralizes those who make it.">
    Type "map" to see the ground. A hex's name stands for its stack: "move b11 c10" sends the
    battalions in B11 to Fort Belleville. The forts start empty, and each is worth 5 to the Germans.
    A move toward Verdun needs a roll, and demoralizes those who make it.
  </lesson>
  <lesson step="bombard" side="german"
    pointing="Click a battery, and then what you mean to assault. 18 factors is the best column.
    Every unit in the hex is rolled for, so crowded hexes suffer most.">
    Shell what you mean to assault, or what is about to assault you. "fire heavy d3 count 3" lays
    three heavy batteries on D3, and 18 factors is the best column. Every unit in the hex is rolled
    for, so crowded hexes suffer most.
  </lesson>
  <lesson step="bombard" side="french"
    pointing="Click a battery, and then the fullest hex in range, since every unit in it is rolled
    for. Demoralize a stack before you counterattack it.">
    Shell the fullest hexes, since every unit in one is rolled for: "fire 155mm HEX" lays all the
    heavy guns in range. Demoralize a stack before you counterattack it.
  </lesson>
  <lesson step="counter-battery"
    pointing="A battery fires once a turn, now or in your own bombardment. Done keeps your shells
    for that.">
    A battery fires once a turn, now or in your own bombardment. Saying "done" keeps your shells for
    that.
  </lesson>
  <lesson step="assault" side="french"
    pointing="You owe six assaults by 26 February, and each that you miss costs a battalion. One
    battalion is enough to make one. Lone guns and demoralized stacks are the cheap targets.">
    You owe six assaults by 26 February, and each that you miss costs a battalion. One battalion is
    enough to make one: "attack HEX count 1". Lone guns and demoralized stacks are the cheap
    targets.
  </lesson>
  <lesson step="assault" side="german"
    pointing="Click a marked hex to see the risk. Below 3:1 an assault costs more than it wins.
    Demoralized defenders, encirclement or a flamethrower shift it two columns.">
    "odds attack d3" shows the risk, and "attack d3" goes in with everyone next to it. Below 3:1 an
    assault costs more than it wins. Demoralized defenders, encirclement or a flamethrower ("attack
    d3 flame") shift it two columns.
  </lesson>
  <lesson step="decimation">
    A decimated battalion still holds its ground and may assault, but is whole again only after a
    rest. A demoralized one blocks nothing, but may rally.
  </lesson>
</scenario>
