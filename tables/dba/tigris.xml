<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario; trench-assault.xml explains the fields. -->
<scenario id="tigris" system="dba" title="Railhead on the Tigris" source="house" attacker="allies"
          turns="12">
  <about>Mesopotamia, 1917; the battle is invented. An Indian division comes up the river with a
    gunboat, cavalry, aircraft and one siege howitzer. The Turks hold a village and a mound, with
    tribesmen on their desert flank and reserves on a train. Break the enemy, or hold two of the
    three objectives after twelve turns.</about>
  <lesson step="move" side="allies"
    pointing="The gunboat and aircraft move without PIPs. The Gurkhas are aboard N: send it to the
    jetty, and unload a turn after it arrives. The infantry stand in one column, so move A with
    Together on, and all come for one PIP.">
    The gunboat and aircraft move without PIPs. The Gurkhas are aboard: "move n to
    jetty", and "unload n" a turn after it arrives. The infantry stand in one column, so "move a to
    mound together" brings them all for one PIP.</lesson>
  <lesson step="move" side="central"
    pointing="The train and the aircraft move without PIPs. Your reserves are aboard X: march it
    to the station, and unload a turn after it arrives. Fly near the enemy and choose Observe to
    bring the howitzer down on him.">
    The train and the aircraft move without PIPs. Your reserves are
    aboard: "move x to station march", and "unload x" a turn after it arrives. Fly near the enemy
    and "observe y" to bring the howitzer down on him.</lesson>
  <lesson step="orders"
    pointing="Choose Move for each battalion that moves, and then move it on the table. That keeps
    count of PIPs, and tells the referee who has left cover.">
    Name each battalion that moves, as in "move a", and then move it on the
    table. That keeps count of PIPs, and tells the referee who has left cover.</lesson>

  <terrain width="48" depth="30">
    <line kind="river" name="Tigris" points="5,0 4,8 6,16 5,24 7,30" width="1.4"/>
    <area kind="jetty" name="Jetty" rect="6.3,17.5 7.3,18.5"/>
    <area kind="marsh" points="7,5 11,4 12,9 8,11"/>
    <area kind="town" id="village" name="Village" rect="10,17.5 14,20.5"/>
    <area kind="wood" id="palms" name="Palms" circle="9,24 1.8"/>
    <area kind="hill" id="mound" name="Mound" circle="24,18 2.5"/>
    <area kind="rough" id="dunes" name="Dunes" points="37,15 44,14 45,20 38,21"/>
    <line kind="trench" points="9,16.5 15,16.5"/>
    <line kind="trench" points="21,17 27,17"/>
    <area kind="fieldworks" rect="23,22.4 25,23.6"/>
    <line kind="rail" points="48,28.5 34,28.5 26,26 18,26"/>
    <place id="station" name="Station" at="20,24.5"/>
  </terrain>
  <objective place="village" held="central"/>
  <objective place="mound" held="central"/>
  <objective place="station" held="central"/>

  <division side="allies" name="Indian division">
    <battalion id="h" name="Indian HQ" at="21,3"><stand type="headquarters"/></battalion>
    <battalion id="a" name="Punjabis" at="19,6" formation="column">
      <stand type="infantry" count="4"/>
      <stand type="lmg"/>
    </battalion>
    <battalion id="b" name="Dorsets" at="19,3.5" formation="column">
      <stand type="infantry" count="4"/>
      <stand type="hmg"/>
    </battalion>
    <battalion id="c" name="Gurkhas"><stand type="gurkha" count="3" aboard="n1"/></battalion>
    <battalion id="d" name="Lancers" at="30,3">
      <stand type="cavalry" count="2"/>
      <stand type="cavalry" command="yes"/>
      <stand type="cavalry" count="2"/>
      <stand type="cavalry-hmg" level="normal"/>
    </battalion>
    <battalion id="e" name="Armoured cars" at="25,4">
      <stand type="armoured-car" count="2"/>
      <stand type="armoured-car" level="hard"/>
    </battalion>
    <battalion id="g" name="Sixty-pounders" at="15,3">
      <stand type="heavy-battery"/>
      <stand type="heavy-battery" level="normal"/>
    </battalion>
    <battalion id="s" name="Siege howitzer" at="12,1.5"><stand type="siege-battery"/></battalion>
    <battalion id="f" name="Flight" at="23,1"><stand type="aircraft"/></battalion>
    <battalion id="n" name="Firefly" at="4.75,2"><stand type="gunboat"/></battalion>
  </division>

  <division side="central" name="Turkish division">
    <battalion id="k" name="Turkish HQ" at="24,23"><stand type="headquarters"/></battalion>
    <battalion id="p" name="Anatolians" at="12,16.5">
      <stand type="infantry"/>
      <stand type="infantry" command="yes"/>
      <stand type="hmg"/>
      <stand type="infantry" count="2"/>
    </battalion>
    <battalion id="q" name="Levies" at="24,17">
      <stand type="irregular"/>
      <stand type="irregular" command="yes"/>
      <stand type="hmg"/>
      <stand type="irregular"/>
      <stand type="irregular" level="normal"/>
    </battalion>
    <battalion id="u" name="Tribesmen" at="33,20">
      <stand type="warband" count="2"/>
      <stand type="warband" command="yes"/>
      <stand type="warband"/>
      <stand type="warband" level="hard"/>
    </battalion>
    <battalion id="v" name="Reserves">
      <stand type="infantry" aboard="x1"/>
      <stand type="infantry" aboard="x2" command="yes"/>
      <stand type="infantry" aboard="x3"/>
      <stand type="infantry" aboard="x4" level="normal"/>
    </battalion>
    <battalion id="r" name="Krupp guns" at="18,19"><stand type="field-battery" count="2"/></battalion>
    <battalion id="z" name="Howitzer" at="28,23"><stand type="heavy-battery" level="normal"/></battalion>
    <battalion id="x" name="Train" at="44,28.5" facing="west" formation="column">
      <stand type="train" count="4"/>
    </battalion>
    <battalion id="y" name="Albatros" at="28,28.5"><stand type="aircraft"/></battalion>
  </division>
</scenario>
