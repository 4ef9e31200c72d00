<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario; doc/battles-scenarios.md explains every field. Lengths are inches from the
     south-west corner. `at` and `within` say where a battalion first deploys, `turn` when, and
     `task` where the computer sends it. A <lesson> is shown once, when its step first comes up.

     The ground, its names and the forces are invented. The Sherman and Tiger II ratings follow the
     published examples. -->
<scenario id="ridge" system="battles" title="The ridge, Normandy, July 1944" source="house"
          days="1" season="summer" attacker="allies">
  <about>
    One day, and about an hour's play. An armoured brigade with air support drives for two villages
    and the crossroads behind them, before the panzers can come up.
  </about>
  <lesson step="dawn"
    pointing="Only activated battalions may close with the enemy, and dawn is the cheap time to
    buy them. Choose Activate, and pick a battlegroup.">
    Only activated battalions may close with the enemy, and dawn is the cheap time to buy them.
    `roster` lists your battlegroups, `map` draws the table and `status` says how to win.
  </lesson>
  <lesson step="initiative" advice="seize"
    pointing="With one day to do it in, the attacker should seize the first move.">
    With one day to do it in, the attacker should `seize`.</lesson>
  <lesson step="actions"
    pointing="March is quick, but only its first stand can fire, so choose Form before you fight.
    To move, click a battalion and then the ground. Next time, Continue takes it on.">
    March is quick, but only its first stand can fire: `form` assault or defensive before you fight.
    On the program's table, `move` a whole battlegroup toward a place, and next time `continue`.
  </lesson>
  <lesson step="opportunity">Firing now costs one of the battalion's next actions.</lesson>

  <terrain width="36" depth="24">
    <area kind="hill" id="crest" name="The crest" points="23,16 27,15 29,19 27,23 23,22"/>
    <area kind="wood" id="orchard" name="Orchard" rect="12,1 16,4"/>
    <area kind="wood" id="copse" name="Copse" rect="10,12 13,15"/>
    <area kind="wood" id="park" name="Park" rect="27,2 32,6"/>
    <area kind="town" name="Verrey" rect="18,5 22,9"/>
    <area kind="town" name="Maltot" rect="17,16 21,20"/>
    <line kind="road" points="0,7 20,7 28,11 36,11"/>
    <line kind="track" points="0,18 19,18 28,11 28,0"/>
    <place id="crossroads" name="Crossroads" at="28,11"/>
  </terrain>

  <side id="allies" points="6" edges="west" air="3" supply="superior">
    <artillery quality="good" templates="2" rounds="10"/>
    <division name="Armoured Division" morale="experienced">
      <battlegroup id="tanks" name="Tank Brigade">
        <battalion id="hussars" name="Hussars" label="Hus" at="4,7" facing="90" formation="assault"
                   task="crossroads">
          <stand arm="armour" gun="medium" plate="medium" mobility="medium" count="3"/>
        </battalion>
        <battalion id="yeomanry" name="Yeomanry" label="Yeo" at="4,12" facing="90"
                   formation="assault" task="crossroads">
          <stand arm="armour" gun="medium" plate="medium" mobility="medium" count="2"/>
          <stand arm="armour" gun="heavy" plate="medium" mobility="medium"/>
        </battalion>
        <battalion id="brigadier" name="Brigadier" label="HQ" at="1,10" facing="90">
          <stand arm="hq" mobility="halftrack"/>
        </battalion>
      </battlegroup>
      <battlegroup id="motor-brigade" name="Motor Brigade">
        <battalion id="rifles" name="Rifles" label="Rif" at="4,3" facing="90" formation="assault"
                   task="verrey">
          <stand arm="infantry" mobility="halftrack" count="3"/>
          <stand arm="heavy-weapons" mobility="halftrack"/>
        </battalion>
        <battalion id="fusiliers" name="Fusiliers" label="Fus" level="normal" at="5,18" facing="90"
                   task="maltot">
          <stand arm="infantry" mobility="motor" count="3"/>
        </battalion>
        <battalion id="lancers" name="Lancers" label="Lan" level="hard" turn="3" task="crossroads">
          <stand arm="armour" gun="medium" plate="medium" mobility="fast" count="2"/>
        </battalion>
      </battlegroup>
    </division>
  </side>

  <side id="axis" points="4" edges="east" supply="inferior">
    <artillery quality="average" templates="1" rounds="5"/>
    <division name="Panzer Division" morale="experienced">
      <battlegroup id="screen" name="Grenadier Screen">
        <battalion id="grenadiers" name="Grenadiers" label="Gren" at="18.5,7" within="3" facing="270"
                   formation="defensive" task="verrey">
          <stand arm="infantry" count="2"/>
          <stand arm="anti-tank"/>
        </battalion>
        <battalion id="pioneers" name="Pioneers" label="Pio" morale="average" at="17.5,18" within="3"
                   facing="270" formation="defensive" task="maltot">
          <stand arm="infantry" count="2"/>
        </battalion>
      </battlegroup>
      <battlegroup id="panzer-group" name="Armoured Reserve">
        <battalion id="panzers" name="Panzers" label="Pz" turn="2" formation="assault"
                   task="crossroads">
          <stand arm="armour" gun="medium" plate="medium" mobility="medium" count="3"/>
        </battalion>
        <battalion id="tigers" name="Tigers" label="Tig" level="normal" morale="veteran" turn="5"
                   formation="assault" task="crossroads">
          <stand arm="armour" gun="super-heavy" plate="super-heavy" mobility="slow"/>
        </battalion>
        <battalion id="panthers" name="Panthers" label="Pan" level="hard" turn="4"
                   formation="assault" task="crossroads">
          <stand arm="armour" gun="heavy" plate="heavy" mobility="medium" count="2"/>
        </battalion>
      </battlegroup>
    </division>
  </side>

  <victory stand="1">
    <objective place="verrey" worth="3" holder="axis"/>
    <objective place="maltot" worth="3" holder="axis"/>
    <objective place="crossroads" worth="5" holder="axis"/>
  </victory>
</scenario>
