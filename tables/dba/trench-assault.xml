<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario. Points are inches east and north of the south-west corner.
       <terrain>     areas and lines of rough, craters, marsh, wood, town, hill, water, river, bridge,
                     jetty, road, rail, fieldworks and trench; and named places
       <objective>   a named place, and who holds it at the start
       <division>    rolls its own PIPs; its headquarters stand leads it
       <battalion>   id is letters, and its stands are that with 1, 2... It forms up about `at`, in
                     a line, a column or loose. Its first stand commands, unless another says so.
       <stand>       type and count; its own `at` and `facing`; dismounted="yes"; aboard="k1".
                     level="normal" leaves it out of the computer's army at easy, and level="hard"
                     gives it to the computer at hard alone. -->
<scenario id="trench-assault" system="dba" title="Trench assault" source="house" rule="DH16"
          attacker="allies" turns="8">
  <about>The Western Front, 1917; the units and places are invented. A British division with tanks
    attacks two lines of trenches after a bombardment. Break the enemy, or hold three of the five
    objectives after eight turns. The British start with two, so they need one more.</about>
  <option name="bombardment" value="yes"/>
  <lesson step="move" side="allies" advice="move m to mill"
    pointing="Click a battalion, and then the ground that it should make for. Each PIP moves one
    battalion, and tanks take two. Keep out of the craters: machine guns destroy beaten infantry
    there.">
    Each PIP moves one battalion, and tanks take two. Try "move m to mill", or
    "move a forward". Keep out of the craters: machine guns destroy beaten infantry there. "map"
    shows the table, and "roster" what each stand can do.</lesson>
  <lesson step="move" side="central"
    pointing="Each PIP moves one battalion. Men in the bunkers do not hold an objective, so send the
    stormtroops to where the attack falls, and be ready to counter-attack.">
    Each PIP moves one battalion. Men in the bunkers do not hold an objective, so send the
    stormtroops to where the attack falls, as in "move s to mill", and be ready to counter-attack.
    "map" shows the table, and "roster" what each stand can do.</lesson>
  <lesson step="move" turn="3" side="allies"
    pointing="Battalions cannot go more than 12 inches from HQ, so bring it up behind them. Heavy
    guns reach 12 alone, or 24 once their observer is within 6 of the target and you pay a PIP to
    observe.">
    Battalions cannot go more than 12 from HQ, so bring it up behind them.
    Heavy guns reach 12 alone, or 24 once their observer is within 6 of the target and you pay a PIP
    to "observe".</lesson>
  <lesson step="orders"
    pointing="Choose Move for each battalion that moves, and then move it on the table. That keeps
    count of PIPs, and tells the referee who has left cover.">
    Name each battalion that moves, as in "move a", and then move it on the
    table. That keeps count of PIPs, and tells the referee who has left cover.</lesson>
  <lesson step="fire"
    pointing="The arrows show where your fire should do most. Press Done to take those targets.">
    The targets shown are those where your fire should do most. Type "fire" to take
    them, or "orders" to see the odds.</lesson>
  <lesson step="shelter">A stand in the bunkers keeps its place and its cover, and still fights hand
    to hand. But it does not count toward holding an objective as this turn ends.</lesson>

  <terrain width="36" depth="24">
    <area kind="craters" name="Craters" rect="15.5,9 20.5,12.5"/>
    <line kind="trench" points="6,14 30,14"/>
    <line kind="trench" points="6,20 30,20"/>
    <area kind="fieldworks" rect="16.5,16.5 19.5,17.5"/>
    <place id="farm" name="Farm" at="10,14"/>
    <place id="mill" name="Mill" at="26,14"/>
    <place id="redoubt" name="Redoubt" at="18,20"/>
    <place id="orchard" name="Orchard" at="10,4"/>
    <place id="quarry" name="Quarry" at="26,4"/>
  </terrain>
  <objective place="farm" held="central"/>
  <objective place="mill" held="central"/>
  <objective place="redoubt" held="central"/>
  <objective place="orchard" held="allies"/>
  <objective place="quarry" held="allies"/>

  <division side="allies" name="British division">
    <battalion id="h" name="British HQ" at="18,5"><stand type="headquarters"/></battalion>
    <battalion id="a" name="Fusiliers" at="10,7">
      <stand type="infantry" count="2"/>
      <stand type="infantry" command="yes"/>
      <stand type="infantry"/>
      <stand type="lmg"/>
    </battalion>
    <battalion id="b" name="Highlanders" at="15.5,7">
      <stand type="infantry" count="2"/>
      <stand type="infantry" command="yes"/>
      <stand type="infantry"/>
      <stand type="lmg"/>
    </battalion>
    <battalion id="c" name="Rifles" at="26,7">
      <stand type="infantry" count="2"/>
      <stand type="infantry" command="yes"/>
      <stand type="infantry" level="normal"/>
      <stand type="lmg"/>
    </battalion>
    <battalion id="d" name="Lancers" at="23,3">
      <stand type="cavalry" count="2"/>
      <stand type="cavalry" command="yes"/>
      <stand type="cavalry" count="3"/>
    </battalion>
    <battalion id="g" name="Heavy artillery" at="18,1">
      <stand type="heavy-battery" count="2"/>
      <stand type="observer" at="18.6,7"/>
    </battalion>
    <battalion id="m" name="Mark IV tanks" at="21.2,7">
      <stand type="heavy-tank" level="normal"/>
      <stand type="heavy-tank" command="yes"/>
      <stand type="heavy-tank"/>
      <stand type="heavy-tank" level="hard"/>
    </battalion>
  </division>

  <division side="central" name="German division">
    <battalion id="k" name="German HQ" at="22,20"><stand type="headquarters"/></battalion>
    <battalion id="p" name="Prussians" at="10,14">
      <stand type="infantry"/>
      <stand type="infantry" command="yes"/>
      <stand type="hmg"/>
      <stand type="infantry"/>
      <stand type="infantry"/>
      <stand type="lmg" level="hard"/>
    </battalion>
    <battalion id="q" name="Saxons" at="26,14">
      <stand type="infantry"/>
      <stand type="infantry" command="yes"/>
      <stand type="hmg"/>
      <stand type="infantry"/>
      <stand type="infantry"/>
      <stand type="lmg" level="hard"/>
    </battalion>
    <battalion id="s" name="Stormtroops" at="18,20">
      <stand type="sturmtruppe"/>
      <stand type="sturmtruppe" command="yes"/>
      <stand type="sturmtruppe" count="2"/>
    </battalion>
    <battalion id="r" name="Field guns" at="18,17">
      <stand type="field-battery" count="2"/>
      <stand type="field-battery" level="normal"/>
    </battalion>
    <battalion id="f" name="Pioneers" at="18,14">
      <stand type="flame"/>
      <stand type="mortar"/>
    </battalion>
    <battalion id="w" name="Wire">
      <stand type="wire" count="6" at="10,11.5"/>
      <stand type="wire" count="6" at="26,11.5"/>
    </battalion>
  </division>
</scenario>
