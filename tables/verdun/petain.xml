<?xml version="1.0" encoding="UTF-8"?>
<!-- The French doctrine for `play`. doc/doctrines.md explains the instructions, and
     doc/verdun-scenarios.md the features. Each weight prices a change that the move makes; a piece
     stays put unless some move comes to 0 or more. -->
<doctrine id="petain" system="verdun" title="Fire kills"
          extends="generalship" mode="play" open="yes"
          private="objective recall manoeuvre site-gun choose-objective">
  <about>Defends forward and spread out, fills the forts, masses his guns, and counterattacks when it
    must or when it pays.</about>

  <setting name="enough" value="140">The superiority that he needs to strike back.</setting>
  <setting name="too-near" value="4">Broken units go to rest when the enemy is this near.</setting>
  <setting name="short-walk" value="3">They also go when home is this near.</setting>
  <setting name="few-targets" value="3">Guns look for a new site when they have this few in range.</setting>
  <track name="retake" type="flag"/>
  <track name="temper" words="steady bold careful home"/>
  <track name="recall" min="0" max="10"/>
  <track name="least-odds" min="2" max="6" start="4"/>

  <routine name="manoeuvre">
    <pick verb="move" at-least="0" ties="first"
          where="closing 1+ or to.enemy-distance ..2 or nearer(objective) 1+ or to.fort or to.verdun 0">
      The infantry bars the way to {objective}, spreads out under fire, and strikes at the weak.
      <weigh of="promise" by="1.68"/>
      <weigh of="storming" by="0.42"/>
      <weigh of="risk" by="-0.1"/>
      <weigh of="uncovering" by="-0.16"/>
      <weigh of="bunching" by="-0.23"/>
      <weigh of="nearer(objective)" by="0.55"/>
      <weigh of="closing" by="1.48"/>
      <weigh of="cover-gained" by="0.03"/>
      <weigh of="company-gained" by="-0.56"/>
      <weigh of="to.gaps" by="1"/>
      <weigh of="stacking" by="-3.48"/>
      <weigh of="moving" by="-0.32"/>
      <weigh of="to.fort - unit.hex.fort" by="3.66"/>
      <weigh by="-21.09" when="retreating"/>
      <weigh by="-5.95" when="counterattack"/>
      <weigh by="14.07" when="to.prize"/>
      <weigh of="uncovering" by="-0.25" when="to.verdun 0 or unit.hex.verdun 0"/>
      <weigh of="toward-verdun + storming" by="recall"/>
      <weigh of="storming - toward-verdun" by="0.55" when="retake"/>
      <weigh of="promise" by="0.86" when="temper bold"/>
      <weigh of="risk + bunching" by="-0.15" when="temper careful"/>
      <weigh by="-2"/>
    </pick>
  </routine>

  <routine name="site-gun">
    <pick verb="move" at-least="0" ties="first">
      Guns keep the enemy in range, and keep behind or among their own infantry.
      <weigh of="risk" by="-0.03"/>
      <weigh of="bunching" by="-0.04"/>
      <weigh of="min(field-of-fire, 12) - min(unit.targets, 12)" by="0.96"/>
      <weigh of="max(to.enemy-distance, unit.range - 1) - max(unit.hex.enemy-distance, unit.range - 1)"
             by="-3.22"/>
      <weigh of="nearer(objective)" by="1.26"/>
      <weigh of="min(to.danger, 4) - min(unit.hex.danger, 4)" by="0.84"/>
      <weigh by="-10.97" when="retreating"/>
      <weigh by="-18.53" when="unit.arm heavy, unit.targets 3+"/>
      <weigh by="-2.1" when="unit.arm field, unit.targets 3+"/>
      <weigh by="-2.2"/>
    </pick>
  </routine>

  <routine name="choose-objective">
    <select name="objective" of="hex" where="hex.fort or hex.verdun 0" key="yes">
      The reserves make for the fort where the fighting is.
      <weigh of="hex.pressure" by="0.65"/>
      <weigh of="hex.danger" by="-1.39"/>
      <weigh of="hex.verdun" by="-0.61"/>
      <weigh by="5.42" when="hex.prize, retake"/>
    </select>
  </routine>

  <decision step="move">
    <once>
      <if when="superiority enough+ or lead -10+ and turns-left ..2">
        <set name="retake" to="yes" try="yes no">It is time to win ground back.</set>
      </if>
      <else>
        <set name="retake" to="no" try="yes no"/>
      </else>
      <do routine="choose-objective"/>
      <set name="temper" to="steady" try="steady bold careful home"/>
      <set name="recall" to="if(temper home, 3, 0)"/>
      <set name="recall" to="10" when="spearhead 0">Verdun must be won back this turn.</set>
    </once>
    <each verb="rest" where="unit.demoralized, unit.arm battalion">
      <pick verb="rest" ties="first"
            when="unit.hex.danger ..too-near or unit.hex.home ..short-walk, not unit.hex.fort">
        Broken units go back to rest, unless they can lie quiet and rally.
      </pick>
    </each>
    <each verb="move" where="unit.arm battalion, not unit.demoralized">
      <most of="unit.hex.enemy-distance"/>
      <do routine="manoeuvre"/>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.targets ..few-targets or unit.hex.hazard 60+">
      <do routine="site-gun"/>
    </each>
  </decision>

  <decision step="assault">
    <once>
      <set name="least-odds" to="4" try="2 3 4 5"/>
    </once>
    <each verb="move" where="not unit.assaulted">
      <do routine="manoeuvre"/>
    </each>
    <pick verb="attack" where="hex.verdun 0" ties="first">
      Germans in Verdun must be thrown out this turn, at any odds.
      <most of="carries"/>
      <most of="battalions"/>
    </pick>
    <pick verb="attack" where="column least-odds+ or hex.prize" at-least="0" ties="first" key="yes">
      We assault where we stand to gain most, with no more than that needs.
      <weigh of="profit" by="1.06"/>
      <weigh of="routs" by="1.28"/>
      <weigh of="routs * hex.guns" by="1"/>
      <weigh of="carries" by="2.37" when="hex.prize"/>
      <weigh of="battalions" by="-5.3"/>
      <weigh of="carries" by="0.61"/>
      <weigh by="-2.12"/>
    </pick>
    <pick verb="attack" when="counterattacks-due 1+" ties="first" key="yes"
          where="column 2+ or days-left 1">
      A counterattack is owed, and costs a battalion if it is not made.
      <most of="profit"/>
      <least of="battalions"/>
    </pick>
    <each verb="move" where="unit.assaulted">
      <do routine="manoeuvre"/>
    </each>
  </decision>

  <decision step="advance">
    <pick verb="advance" when="step.hex.prize">
      <most of="count"/>
    </pick>
  </decision>

  <decision step="arrivals">
    <once>
      <do routine="choose-objective"/>
    </once>
    <pick verb="place" ties="first">
      New troops come on nearest to the fighting at {objective}.
      <weigh of="to.distance(objective)" by="-0.7"/>
      <weigh of="to.pressure" by="-0.3" when="unit.arm field|heavy"/>
      <weigh of="to.insecurity" by="0.1" when="unit.arm battalion"/>
      <weigh of="to.units" by="0.86"/>
    </pick>
  </decision>
</doctrine>
