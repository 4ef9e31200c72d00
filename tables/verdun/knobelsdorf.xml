<?xml version="1.0" encoding="UTF-8"?>
<!-- The German doctrine for `play`. doc/doctrines.md explains the instructions, and
     doc/verdun-scenarios.md the features. Each weight prices a change that the move makes; a piece
     stays put unless some move comes to 0 or more. -->
<doctrine id="knobelsdorf" system="verdun" title="The guns conquer, the infantry occupies"
          extends="generalship" mode="play" open="yes"
          private="manoeuvre site-gun">
  <about>Shells the line, surrounds and routs it, and pushes on for the forts. Once he has enough, he
    holds them.</about>

  <setting name="enough" value="49">The superiority that he needs to go on attacking.</setting>
  <setting name="too-near" value="2">Broken units go to rest when the enemy is this near.</setting>
  <setting name="short-walk" value="1">They also go when home is this near.</setting>
  <setting name="safe-lead" value="12">The lead on which he rests in the last three turns.</setting>
  <setting name="few-targets" value="7">Guns look for a new site when they have this few in range.</setting>
  <setting name="haste" value="2">He is pressed when he needs more points a turn than this.</setting>
  <setting name="daring" value="0.24">How much less risk and crowding count when he is pressed.</setting>
  <setting name="drive" value="4">How much more each hex toward the objective counts then.</setting>
  <value name="pressed" is="0 - lead above haste * (turns-left + 1)"/>
  <track name="posture" words="attack hold"/>
  <track name="temper" words="steady bold careful massed"/>
  <track name="least-odds" min="2" max="6" start="3"/>

  <routine name="push-on">
    <pick verb="move" at-least="0" ties="first"
          where="closing 1+ or to.enemy-distance ..2 or nearer(objective) 1+ or to.fort or to.guns 1+">
      The infantry presses toward {objective}, to where it can surround and assault.
      <weigh of="promise" by="1.78"/>
      <weigh of="storming" by="0.22"/>
      <weigh of="risk" by="-0.24"/>
      <weigh of="uncovering" by="-0.06"/>
      <weigh of="bunching" by="-0.27"/>
      <weigh of="nearer(objective)" by="1.23"/>
      <weigh of="closing" by="1.43"/>
      <weigh of="toward-verdun" by="0.2"/>
      <weigh of="cover-gained" by="0.13"/>
      <weigh of="stacking" by="-1.8"/>
      <weigh of="moving" by="0.32"/>
      <weigh by="15.41" when="to.prize"/>
      <weigh by="26.96" when="to.verdun 0"/>
      <weigh of="risk + bunching" by="daring" when="pressed"/>
      <weigh of="nearer(objective)" by="drive" when="pressed"/>
      <weigh of="toward-verdun" by="2.99" when="temper bold"/>
      <weigh of="risk + bunching" by="-0.18" when="temper careful"/>
      <weigh of="promise" by="1.2" when="temper massed"/>
      <weigh by="-1.6"/>
    </pick>
  </routine>

  <routine name="dig-in">
    <pick verb="move" at-least="0" ties="first"
          where="closing 1+ or to.enemy-distance ..2 or nearer(objective) 1+ or to.fort or to.guns 1+">
      The infantry holds the forts that it has won, and strikes at whoever comes near.
      <weigh of="promise" by="0.92"/>
      <weigh of="storming" by="0.31"/>
      <weigh of="risk" by="-0.05"/>
      <weigh of="uncovering" by="-0.11"/>
      <weigh of="bunching" by="-0.07"/>
      <weigh of="nearer(objective)" by="1.41"/>
      <weigh of="closing" by="0.53"/>
      <weigh of="toward-verdun" by="0.12"/>
      <weigh of="cover-gained" by="0.06"/>
      <weigh of="stacking" by="-1.7"/>
      <weigh of="moving" by="0.42"/>
      <weigh by="33.76" when="to.prize"/>
      <weigh by="30.94" when="to.verdun 0"/>
      <weigh of="unit.hex.home - to.home" by="2" when="temper careful"/>
      <weigh of="promise" by="1.2" when="temper massed"/>
      <weigh by="-0.97"/>
    </pick>
  </routine>

  <routine name="manoeuvre">
    <return when="unit.hex.verdun 0">Those who are in Verdun stay there.</return>
    <do routine="push-on" when="posture attack"/>
    <do routine="dig-in" when="posture hold"/>
  </routine>

  <routine name="site-gun">
    <pick verb="move" at-least="0" ties="first">
      Guns keep the enemy in range, and keep behind or among their own infantry.
      <weigh of="risk" by="-0.11"/>
      <weigh of="bunching" by="-0.12"/>
      <weigh of="min(field-of-fire, 12) - min(unit.targets, 12)" by="0.89"/>
      <weigh of="max(to.enemy-distance, unit.range - 1) - max(unit.hex.enemy-distance, unit.range - 1)"
             by="-5.7"/>
      <weigh of="nearer(objective)" by="0.68"/>
      <weigh of="min(to.danger, 4) - min(unit.hex.danger, 4)" by="1.65"/>
      <weigh by="-6.7" when="unit.arm heavy, unit.targets 3+"/>
      <weigh by="-1.69" when="unit.arm field, unit.targets 3+"/>
      <weigh by="-0.39"/>
    </pick>
  </routine>

  <decision step="move">
    <give verb="zwehl"/>
    <once>
      <if when="turns-left ..2, lead safe-lead+, forts 1+">
        <set name="posture" to="hold" try="attack hold">We have enough, and time is short.</set>
      </if>
      <else when="superiority enough+ or forts 0 or lead ..-1 and turns-left ..2">
        <set name="posture" to="attack" try="attack hold"/>
      </else>
      <else>
        <set name="posture" to="hold" try="attack hold">The French have the numbers now.</set>
      </else>
      <select name="objective" of="hex" when="posture attack" where="hex.prize" key="yes">
        The objective is the nearest fort that we lack.
        <weigh of="hex.home" by="-0.3"/>
        <weigh of="hex.defence" by="-0.1"/>
      </select>
      <select name="objective" of="hex" when="posture hold" where="hex.fort, not hex.prize" key="yes">
        We gather round the fort that is hardest pressed.
        <most of="hex.pressure"/>
      </select>
      <set name="temper" to="steady" try="steady bold careful massed"/>
    </once>
    <each verb="rest" where="unit.demoralized, unit.arm battalion, not unit.hex.fort">
      <pick verb="rest" when="unit.hex.danger ..too-near or unit.hex.home ..short-walk" ties="first">
        Broken units go back to rest, unless they can lie quiet and rally.
      </pick>
    </each>
    <each verb="move" where="unit.arm battalion, not unit.demoralized">
      <most of="unit.hex.enemy-distance"/>
      <do routine="manoeuvre"/>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.targets ..few-targets or unit.hex.hazard 40+">
      <do routine="site-gun"/>
    </each>
  </decision>

  <decision step="bombard">
    <pick verb="fire" where="phosgene, hex.good 2+, hex.massed 12+" at-least="0" times="1" key="yes">
      Phosgene goes where an assault can follow. While there is time, it is kept for a fort.
      <weigh of="hex.good" by="0.46"/>
      <weigh of="hex.fort" by="1.3"/>
      <weigh of="turns-left" by="-0.18"/>
      <weigh by="-0.55"/>
    </pick>
  </decision>

  <decision step="assault">
    <once>
      <set name="least-odds" to="3" try="2 3 4 5"/>
    </once>
    <each verb="move" where="not unit.assaulted">
      <do routine="manoeuvre"/>
    </each>
    <pick verb="attack" where="column least-odds+ or hex.prize" at-least="0" ties="first" key="yes">
      We assault where we stand to gain most, with no more than that needs.
      <weigh of="profit" by="1"/>
      <weigh of="routs" by="0.71"/>
      <weigh of="routs * hex.guns" by="1.7"/>
      <weigh of="carries" by="1.1" when="hex.prize"/>
      <weigh of="carries" by="9.61" when="hex.verdun 0"/>
      <weigh of="battalions" by="-3"/>
      <weigh of="carries" by="0.89"/>
      <weigh by="-6.06"/>
      <weigh by="-11.57" when="flame"/>
    </pick>
    <each verb="move" where="unit.assaulted">
      <do routine="manoeuvre"/>
    </each>
  </decision>

  <decision step="advance">
    <pick verb="advance" when="step.hex.prize">
      <most of="count"/>
    </pick>
    <pick verb="advance" where="count 1" when="posture attack, step.hex.cover 101+, step.hex.pressure ..11">
      One battalion takes the cover. More would only draw fire.
    </pick>
  </decision>

  <decision step="arrivals">
    <pick verb="place" ties="first">
      New troops come on nearest to the fighting at {objective}.
      <weigh of="to.distance(objective)" by="-0.78"/>
      <weigh of="to.pressure" by="-0.25"/>
    </pick>
  </decision>
</doctrine>
