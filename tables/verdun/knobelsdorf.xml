<?xml version="1.0" encoding="UTF-8"?>
<!-- The German doctrine for `play`. doc/doctrines.md explains the instructions, and
     doc/verdun-scenarios.md the features. Each weight prices a change that the move makes; a piece
     stays put unless some move comes to 0 or more. -->
<doctrine id="knobelsdorf" system="verdun" title="The guns conquer, the infantry occupies"
          extends="generalship" mode="play" open="yes">
  <about>Shells the line, surrounds and routs it, and pushes on for the forts. Once he has enough, he
    holds them.</about>

  <setting name="enough" value="51">The superiority that he needs to go on attacking.</setting>
  <setting name="too-near" value="0">Broken units go to rest when the enemy is this near,</setting>
  <setting name="short-walk" value="1">or when home is.</setting>
  <setting name="safe-lead" value="12">The lead on which he rests in the last three turns.</setting>
  <track name="posture" words="attack hold"/>
  <track name="temper" words="steady bold careful massed"/>
  <track name="least-odds" min="2" max="6" start="3"/>

  <routine name="push-on">
    <pick verb="move" at-least="0" ties="first">
      The infantry presses toward {objective}, to where it can surround and assault.
      <weigh of="promise" by="1.6"/>
      <weigh of="storming" by="0.29"/>
      <weigh of="risk" by="-0.05"/>
      <weigh of="uncovering" by="-0.07"/>
      <weigh of="bunching" by="-0.06"/>
      <weigh of="nearer(objective)" by="0.66"/>
      <weigh of="closing" by="1.2"/>
      <weigh of="toward-verdun" by="0.68"/>
      <weigh of="cover-gained" by="0.05"/>
      <weigh of="company-gained" by="-0.12"/>
      <weigh of="contact-gained" by="0.27"/>
      <weigh of="to.gaps" by="0.35"/>
      <weigh of="stacking" by="-1.8"/>
      <weigh of="moving" by="0.3"/>
      <weigh by="16" when="to.prize"/>
      <weigh by="30" when="to.verdun 0"/>
      <weigh of="toward-verdun" by="3" when="temper bold"/>
      <weigh of="risk + bunching" by="-0.06" when="temper careful"/>
      <weigh of="promise" by="0.4" when="temper massed"/>
      <weigh by="-1.5"/>
    </pick>
  </routine>

  <routine name="dig-in">
    <pick verb="move" at-least="0" ties="first">
      The infantry holds the forts that it has won, and strikes at whoever comes near.
      <weigh of="promise" by="0.58"/>
      <weigh of="storming" by="0.23"/>
      <weigh of="risk" by="-0.04"/>
      <weigh of="uncovering" by="-0.13"/>
      <weigh of="bunching" by="-0.03"/>
      <weigh of="nearer(objective)" by="1.1"/>
      <weigh of="closing" by="0.22"/>
      <weigh of="toward-verdun" by="0.49"/>
      <weigh of="cover-gained" by="0.05"/>
      <weigh of="company-gained" by="0.07"/>
      <weigh of="contact-gained" by="-0.2"/>
      <weigh of="to.gaps" by="0.13"/>
      <weigh of="stacking" by="-0.7"/>
      <weigh of="moving" by="0.53"/>
      <weigh by="36" when="to.prize"/>
      <weigh by="30" when="to.verdun 0"/>
      <weigh of="unit.hex.home - to.home" by="2" when="temper careful"/>
      <weigh of="promise" by="0.4" when="temper massed"/>
      <weigh by="-1"/>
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
      <weigh of="risk" by="-0.03"/>
      <weigh of="bunching" by="-0.03"/>
      <weigh of="min(field-of-fire, 12) - min(unit.targets, 12)" by="0.91"/>
      <weigh of="max(to.enemy-distance, unit.range - 1) - max(unit.hex.enemy-distance, unit.range - 1)" by="-4.9"/>
      <weigh of="nearer(objective)" by="0.85"/>
      <weigh of="min(to.danger, 4) - min(unit.hex.danger, 4)" by="1.6"/>
      <weigh by="-8.6" when="unit.arm heavy, unit.targets 3+"/>
      <weigh by="-1.7" when="unit.arm field, unit.targets 3+"/>
      <weigh by="-0.8"/>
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
        <weigh of="hex.home" by="-0.42"/>
        <weigh of="hex.defence" by="-0.06"/>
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
      <least of="unit.hex.enemy-distance"/>
      <do routine="manoeuvre"/>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.targets ..8 or unit.hex.hazard 60+">
      <do routine="site-gun"/>
    </each>
  </decision>

  <decision step="bombard">
    <pick verb="fire" where="phosgene, hex.good 2+, hex.massed 12+" at-least="0" times="1" key="yes">
      Phosgene goes where an assault can follow.
      <weigh of="hex.good" by="0.97"/>
      <weigh of="hex.fort" by="0.87"/>
      <weigh of="turn" by="0.21"/>
      <weigh by="-3.5"/>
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
      <weigh of="routs" by="0.88"/>
      <weigh of="routs * hex.guns" by="1.7"/>
      <weigh of="carries" by="1.7" when="hex.prize"/>
      <weigh of="carries" by="10" when="hex.verdun 0"/>
      <weigh of="battalions" by="-5.5"/>
      <weigh of="carries" by="0.71"/>
      <weigh by="-7"/>
      <weigh by="-23" when="flame"/>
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
      <weigh of="to.distance(objective)" by="-0.42"/>
      <weigh of="to.pressure" by="-0.22"/>
    </pick>
  </decision>
</doctrine>
