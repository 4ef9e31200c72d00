<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario; doc/battles-scenarios.md explains every field. Lengths are inches, of about 200
     yards, from the south-west corner. `at` and `within` say where a battalion first deploys, `day`
     and `turn` when, and `task` where the computer sends it. `level` keeps a battalion for the
     computer's harder levels.

     The make-up of 1st Airborne Division, and Krafft's two companies, follow the published
     examples. The other German commanders are historical. The map, every other strength, the
     arrivals and the victory conditions are Salient's own. -->
<scenario id="arnhem" system="battles" title="Arnhem, 17-19 September 1944" source="house" rule="GH14"
          days="3" season="autumn" attacker="allies">
  <about>
    1st Airborne Division has landed six miles from its bridge. It must break through to it, and
    keep a way open to the landing ground, while German battlegroups close in from both ends.
  </about>

  <terrain width="72" depth="36">
    <area kind="zone" id="landing" name="Landing ground" rect="4,14 14,28"/>
    <area kind="wood" id="woods" name="Bilderberg woods" rect="22,17 50,30"/>
    <area kind="town" name="Wolfheze" rect="16,22 20,26"/>
    <area kind="town" name="Oosterbeek" rect="32,4 42,14"/>
    <area kind="town" name="Arnhem" rect="54,0 72,16"/>
    <line kind="water" name="Rhine" points="0,0 72,0" width="1"/>
    <line kind="road" points="0,9 72,9"/>
    <line kind="road" points="0,32 72,32"/>
    <line kind="road" points="64,32 64,1"/>
    <line kind="track" points="10,9 10,32"/>
    <place id="bridge" name="Road bridge" at="64,2"/>
    <place id="heelsum" name="Heelsum" at="10,9"/>
    <place id="mariendaal" name="Mariendaal" at="48,9"/>
    <place id="schaarsbergen" name="Schaarsbergen" at="64,32"/>
  </terrain>

  <side id="allies" points="8 6 4" supply="superior" supply-area="landing" supply-without="poor">
    <artillery quality="average" templates="2" rounds="30"/>
    <division name="1st Airborne Division" morale="veteran">
      <battlegroup id="1st-brigade" name="1st Parachute Brigade">
        <battalion id="1st" name="1st Para" at="10,15" facing="180" task="bridge">
          <stand arm="smg" count="3"/>
          <stand arm="heavy-weapons"/>
        </battalion>
        <battalion id="2nd" name="2nd Para" at="12,15" facing="180" task="bridge">
          <stand arm="smg" count="3"/>
          <stand arm="anti-tank"/>
        </battalion>
        <battalion id="3rd" name="3rd Para" at="13.5,16" facing="180" task="bridge">
          <stand arm="smg" count="3"/>
        </battalion>
        <battalion id="hq1" name="Lathbury's HQ" at="12,20" facing="180">
          <stand arm="hq"/>
        </battalion>
      </battlegroup>
      <battlegroup id="4th-brigade" name="4th Parachute Brigade">
        <battalion id="10th" name="10th Para" day="2" at="landing" within="7" task="bridge">
          <stand arm="smg" count="3"/>
        </battalion>
        <battalion id="11th" name="11th Para" day="2" at="landing" within="7" task="bridge">
          <stand arm="smg" count="3"/>
          <stand arm="heavy-weapons"/>
        </battalion>
        <battalion id="156th" name="156th Para" label="156" day="2" at="landing" within="7"
                   task="landing">
          <stand arm="smg" count="3"/>
        </battalion>
        <battalion id="hq4" name="Hackett's HQ" day="2" at="landing" within="7">
          <stand arm="hq"/>
        </battalion>
      </battlegroup>
      <battalion id="recon" name="Recon Squadron" label="Rec" level="normal" at="10,20" facing="180"
                 task="bridge">
        <stand arm="infantry" mobility="motor" count="2"/>
      </battalion>
      <battalion id="guns" name="Light Regiment" label="Guns" at="8,21" facing="270"
                 formation="defensive" task="landing">
        <stand arm="field-gun" count="3"/>
      </battalion>
      <battalion id="urquhart" name="Urquhart's C Ops" label="Urq" at="10,24" facing="180">
        <stand arm="c-ops"/>
      </battalion>
      <battalion id="allied-fup" name="Allied FUP" label="FUP" at="12,24">
        <stand arm="fup"/>
      </battalion>
      <battalion id="border" name="1st Border" label="Bord" level="hard" day="2" at="landing"
                 within="7" task="oosterbeek">
        <stand arm="infantry" count="3"/>
      </battalion>
    </division>
  </side>

  <side id="axis" points="4 6 8" edges="east" supply="average">
    <artillery quality="average" templates="2" resupply="10" ceiling="20"/>
    <division name="9th SS Panzer Division" morale="experienced">
      <battalion id="16th" name="Krafft's 16th SS" morale="inexperienced" at="oosterbeek" within="5"
                 facing="270" formation="defensive" task="oosterbeek">
        <stand arm="infantry" mobility="motor" dismounted="yes" count="2"/>
      </battalion>
      <battlegroup id="blocking-line" name="Blocking Line">
        <battalion id="spindler" name="Spindler" label="Spin" turn="4" at="71,9" task="bridge">
          <stand arm="infantry" count="3"/>
        </battalion>
        <battalion id="moeller" name="Moeller" label="Moel" turn="4" at="71,9" task="bridge">
          <stand arm="infantry" count="3"/>
        </battalion>
        <battalion id="hq9" name="Blocking Line HQ" turn="4" at="71,9">
          <stand arm="hq"/>
        </battalion>
      </battlegroup>
      <battlegroup id="counterattack" name="Counterattack Group">
        <battalion id="harder" name="Harder" label="Hard" morale="average" day="2" task="bridge">
          <stand arm="infantry" count="3"/>
        </battalion>
        <battalion id="allwoerden" name="Allwoerden" label="Allw" day="2" task="bridge">
          <stand arm="infantry"/>
          <stand arm="anti-tank"/>
        </battalion>
        <battalion id="graebner" name="Graebner" label="Grae" morale="veteran" day="2"
                   task="oosterbeek">
          <stand arm="armour" gun="light" plate="light" mobility="wheeled" count="2"/>
        </battalion>
        <battalion id="stugs" name="Assault guns" label="StuG" level="normal" day="3" task="bridge">
          <stand arm="armour" gun="medium" plate="medium" mobility="medium" count="2"/>
        </battalion>
        <battalion id="knaust" name="Knaust" label="Knau" level="hard" day="2" task="bridge">
          <stand arm="infantry" mobility="halftrack" count="3"/>
        </battalion>
      </battlegroup>
      <battalion id="harzer" name="Harzer's C Ops" label="Harz" turn="4" at="71,9">
        <stand arm="c-ops"/>
      </battalion>
      <battalion id="axis-fup" name="Axis FUP" label="FUP" turn="4" at="71,9">
        <stand arm="fup"/>
      </battalion>
    </division>
    <division name="Division von Tettau" morale="raw">
      <battlegroup id="tettau" name="Tettau's Group">
        <battalion id="tettau1" name="Tettau I" label="Tet1" day="2" at="1,9" task="landing">
          <stand arm="infantry" count="3"/>
        </battalion>
        <battalion id="tettau2" name="Tettau II" label="Tet2" day="2" at="1,32" task="landing">
          <stand arm="infantry" count="3"/>
        </battalion>
      </battlegroup>
    </division>
  </side>

  <victory>
    <objective place="bridge" worth="10" holder="axis"/>
    <objective place="oosterbeek" worth="2" holder="axis"/>
    <objective place="landing" worth="4"/>
    <result winner="allies" near="bridge" within="3" supplied="yes">
      The airborne are at the bridge, with the way open behind them.
    </result>
    <result winner="draw" near="bridge" within="3">
      The airborne are at the bridge, but cut off.
    </result>
    <result winner="draw" holds="oosterbeek" near="oosterbeek" within="6">
      The bridge is German, but the airborne keep a foothold at Oosterbeek.
    </result>
    <result winner="axis">The bridge is German.</result>
  </victory>
</scenario>
