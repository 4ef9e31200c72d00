<?xml version="1.0" encoding="UTF-8"?>
<!-- Ordinary play for the side with the blocks: what `auto`, `hint` and `simulate` use.
     doc/doctrines.md describes the language, and doc/despair-scenarios.md the features. -->
<doctrine id="blocks" system="despair" title="Ordinary play" source="house"
          private="extra-guard extra-guns extra-depot">
  <about>Holds each quiet hex with a small garrison, scouts the best targets, and masses for one main
    attack, and for others where the pool looks weak or the war is ending. Guards its victory hexes,
    takes back those that it loses, and prefers a target that straightens the line.</about>

  <setting name="line" value="3">CV in each quiet hex.</setting>
  <setting name="attacks" value="4">Attacks in a phase, at most.</setting>
  <setting name="cheap" value="22">Until the last two rounds, only the first may need more CV than this.</setting>
  <setting name="least" value="30">The smallest attack on blocks that have not been seen.</setting>
  <setting name="most" value="60">The largest attack.</setting>
  <setting name="enough" value="0">Mass at least this much, however weak the target.</setting>
  <setting name="depot" value="60">CV to build up in each hex that fresh troops go to.</setting>
  <setting name="capital" value="18">CV to hold Paris or the Rhine with, once threatened.</setting>
  <setting name="guns" value="8">Artillery for each attack.</setting>
  <setting name="keep" value="6">CV in each victory hex that the pool could reach.</setting>
  <setting name="tidy" value="1.5">What each friendly neighbour adds to a target.</setting>
  <setting name="bastion" value="34">CV in a victory hex that an offensive has laid bare.</setting>
  <setting name="homeland" value="2">What each point of worth adds, if the target was once ours.</setting>
  <setting name="dare" value="8">CV less that it will attack with, when it is about to lose.</setting>
  <setting name="riposte" value="60">CV to take back a victory hex with.</setting>

  <value name="last-phase" is="rounds-left 0"/>
  <value name="laid-bare" on="hex"
         is="worth 2+, on-line, not contested, not own-fortress, enemy-total above own-total"/>
  <value name="straightens" on="hex" is="if(at-stake, own-neighbours, 0)"/>

  <track name="stacks-left"/>
  <track name="looks-left"/>
  <track name="margin" min="-20" max="20"/>
  <track name="caution" min="-20" max="20"/>
  <track name="guns-kept"/>
  <track name="extra-guard" min="-20" max="20"/>
  <track name="extra-guns" min="-20" max="20"/>
  <track name="extra-depot" min="-60" max="60"/>
  <track name="objective" of="hex"/>
  <mark name="weighed" on="hex" type="flag"/>

  <table id="blocks-cv-wanted" system="despair" title="CV to attack with" source="house">
    <columns by="blocks unseen">0  1  2  3</columns>
    <rows by="CV seen">
      <row at="0-4">           16 28 40 46</row>
      <row at="5-9">           24 36 46 46</row>
      <row at="10-14">         32 42 52 52</row>
      <row at="15-19">         40 50 60 60</row>
      <row at="20-24">         48 60 60 60</row>
      <row at="25+">           60 60 60 60</row>
    </rows>
  </table>

  <table id="blocks-cv-needed" system="despair" title="CV not to attack without" source="house">
    <columns by="blocks unseen">0  1  2</columns>
    <rows by="CV seen">
      <row at="0-4">            9 16 22</row>
      <row at="5-9">           15 22 28</row>
      <row at="10-14">         22 28 34</row>
      <row at="15-19">         28 34 40</row>
      <row at="20-24">         36 42 46</row>
      <row at="25+">           46 50 54</row>
    </rows>
  </table>

  <decision step="deploy move">
    <give verb="garrison" when="not garrison line"><with arg="cv" value="line"/></give>
  </decision>

  <decision step="production">
    <pick verb="buy" where="item gas" when="gas-lead ..0" key="yes">Gas tells, once it is ahead of
      the pool's masks.</pick>
    <pick verb="buy" where="item masks" when="mask-lead ..-1">The pool's gas is ahead.</pick>
    <pick verb="buy" where="item tanks, item.own ..11" when="counters" key="yes">
      Tanks carry more men through a gap, and up to 14 CV draw only a small defence.
    </pick>
    <pick verb="buy" where="item air, item.own ..5" key="yes">Two flights need six points.</pick>
    <give verb="buy" when="economy">
      The rest goes on guns.
      <with arg="item" value="artillery"/>
      <with arg="count" value="economy"/>
    </give>
    <pick verb="buy"/>
  </decision>

  <decision step="deploy">
    <once><set name="extra-depot" to="0" try="0 -15 -30"/></once>
    <each of="hex" where="hex.on-line, not hex.cv line+">
      <most of="hex.worth"/>
      <set name="short" to="line"/>
      <subtract name="short" by="hex.cv"/>
      <limit name="short" max="manpower"/>
      <give verb="deploy">
        No hex on the line is left thin.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="short"/>
      </give>
    </each>
    <each of="hex" where="hex.decisive, hex.pool-distance ..2, not hex.cv capital+">
      <set name="short" to="capital"/>
      <subtract name="short" by="hex.cv"/>
      <limit name="short" max="manpower"/>
      <give verb="deploy">
        Losing {hex} would lose the war.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="short"/>
      </give>
    </each>
    <each of="hex" where="hex.worth 2+, not hex.at-stake, not hex.cv keep+, hex.pool-distance ..2">
      <give verb="deploy">
        {hex} is worth a garrison of its own.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="min(keep - hex.cv, manpower)"/>
      </give>
    </each>
    <each of="hex" where="hex.worth 2+, hex.lost-ground, not hex.massable riposte+">
      <least of="hex.danger-distance"/>
      <select name="camp" as="camp" of="hex" ties="first"
              where="camp.on-line, camp.distance(hex) ..1, camp.room, not camp.cut-off,
                     not camp.contested or camp hex">
        <least of="camp.distance(hex)"/>
        <most of="camp.cv"/>
      </select>
      <give verb="deploy" when="camp">
        Fresh troops gather to take back {hex}.
        <with arg="hex" value="camp"/>
        <with arg="cv" value="min(riposte - hex.massable, manpower, camp.room)"/>
      </give>
    </each>
    <select name="base" of="hex" where="hex.on-line, hex.cv below depot + extra-depot, not hex.cut-off, hex.room"
            key="yes">
      Fresh troops go where there is most to win.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="1" when="not hex.contested"/>
      <weigh of="hex.worth-beyond" by="0.7" when="hex.contested"/>
      <weigh of="hex.straightens" by="tidy"/>
      <weigh of="hex.worth" by="homeland" when="hex.lost-ground"/>
      <weigh of="hex.cv" by="0.1"/>
      <weigh of="hex.massable" by="0.3" max="60" when="manpower ..20">A small draft is of use only
        where others can join it.</weigh>
      <weigh of="hex.enemy-fortress" by="-3"/>
      <weigh by="-3" when="hex.rough"/>
    </select>
    <set name="short" to="depot + extra-depot"/>
    <subtract name="short" by="base.cv"/>
    <limit name="short" max="manpower"/>
    <limit name="short" max="base.room"/>
    <give verb="deploy" when="base">
      <with arg="hex" value="base"/>
      <with arg="cv" value="short"/>
    </give>
    <pick verb="deploy">The rest guard what is worth most.<most of="hex.worth"/></pick>
  </decision>

  <decision step="recon" when="air-left">
    <pick verb="recon" where="hex.target">
      Scouts go over the best hexes that we can attack in strength.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="0.3"/>
      <weigh of="hex.straightens" by="tidy"/>
      <weigh of="hex.worth" by="homeland" when="hex.lost-ground"/>
      <weigh of="hex.massable" by="0.4" max="45"/>
      <weigh of="hex.enemy-fortress" by="-3"/>
      <weigh by="-2" when="hex.rough"/>
    </pick>
  </decision>

  <!-- Stores in `needed` the least CV worth attacking `hex` with. -->
  <routine name="size-up">
    <set name="needed" to="least"/>
    <lookup name="needed" table="blocks-cv-needed" row="hex.seen-cv" column="hex.unseen-blocks"
            when="hex.unseen-blocks ..2"/>
    <limit name="needed" max="most"/>
  </routine>

  <!-- Masses on the best target not yet weighed, if enough can reach it. -->
  <routine name="mass-for-attack">
    <if when="stacks-left, looks-left">
      <subtract name="looks-left"/>
      <select name="hex" of="hex" where="hex.target, not hex.weighed, hex.at-stake or not last-phase"
              key="yes">
        The best target is worth much, looks weak, and can be reached in strength.
        <weigh of="hex.at-stake" by="2.5"/>
        <weigh of="hex.worth-beyond" by="0.3" when="rounds-left"/>
        <weigh of="hex.massable" by="0.4" max="45"/>
        <weigh of="hex.straightens" by="tidy"/>
        <weigh of="hex.worth" by="homeland" when="hex.lost-ground"/>
        <weigh of="hex.seen-cv" by="-0.5"/>
        <weigh of="hex.unseen-blocks" by="-3.5"/>
        <weigh of="hex.enemy-fortress" by="-3"/>
        <weigh by="-2" when="hex.rough"/>
      </select>
      <set name="hex.weighed" to="yes" when="hex"/>
      <do routine="size-up"/>
      <lookup name="wanted" table="blocks-cv-wanted" row="hex.seen-cv" column="hex.unseen-blocks"/>
      <add name="wanted" by="margin"/>
      <limit name="wanted" min="needed"/>
      <limit name="wanted" min="enough" max="most"/>
      <give verb="mass" when="hex, hex.massable needed+, not objective or needed ..cheap or rounds-left ..1">
        <with arg="hex" value="hex"/>
        <with arg="cv" value="wanted"/>
        <subtract name="stacks-left"/>
        <set name="objective" to="hex" when="not objective"/>
      </give>
    </if>
  </routine>

  <decision step="move">
    <once>
      <set name="stacks-left" to="attacks" try="1 2"/>
      <limit name="stacks-left" max="attack-limit"/>
      <set name="looks-left" to="stacks-left"/>
      <add name="looks-left"/>
      <set name="objective" to="none"/>
      <set name="margin" to="4" try="4 14 -6"/>
      <set name="extra-guard" to="0" try="0 -20 8 16"/>
      <each of="hex" where="hex.weighed"><set name="hex.weighed" to="no"/></each>
    </once>

    <each of="hex" where="hex.decisive, hex.pool-distance ..2">
      <set name="holding" to="line"/>
      <set name="holding" to="capital" when="hex.on-line"/>
      <give verb="mass">
        Losing {hex} would lose the war.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="holding"/>
      </give>
    </each>

    <each of="hex" where="hex.on-line, not hex.cv line+">
      <most of="hex.worth"/>
      <set name="holding" to="line"/>
      <set name="holding" to="1" when="not hex.contested, hex.massable ..8">There are few to
        spare.</set>
      <give verb="mass" when="not hex.cv holding+">
        No hex on the line is left empty or thin.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="holding"/>
      </give>
      <if when="not hex.manned">
        <select name="donor" of="hex" where="donor.cv 2+, not donor.contested, donor.distance(hex) ..2"
                as="donor" ties="first">
          <least of="donor.distance(hex)"/>
          <most of="donor.cv"/>
        </select>
        <give verb="move" when="donor">
          Even 1 CV stops the pool from walking in.
          <with arg="from" value="donor"/>
          <with arg="to" value="hex"/>
          <with arg="cv" value="1"/>
        </give>
      </if>
    </each>

    <each of="hex" where="hex.worth 2+, not hex.at-stake, hex.pool-distance ..2">
      <give verb="mass">
        {hex} is worth a garrison of its own.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="max(if(hex.laid-bare, bastion, keep) + extra-guard, line)"/>
      </give>
    </each>

    <do routine="mass-for-attack"/>
    <do routine="mass-for-attack"/>
    <do routine="mass-for-attack"/>

    <each of="hex" where="hex.weighed, hex.massed least+, not hex.cv most+">
      <most of="hex.at-stake"/>
      <give verb="mass" when="not hex.massable hex.cv">
        Whatever is left over joins an attack.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="most"/>
      </give>
    </each>

    <each verb="move" where="not from.on-line" when="objective">
      <pick verb="move" where="to.on-line or not to.target">
        Troops in the rear close up on {objective}.
        <least of="to.distance(objective)"/>
      </pick>
    </each>
  </decision>

  <decision step="attacks">
    <once>
      <set name="caution" to="0" try="0 8 -6"/>
      <set name="guns-kept" to="0" try="0 6"/>
      <set name="extra-guns" to="0" try="0 -3 6"/>
    </once>
    <each of="hex"
          where="hex.contested, hex.cv 5+, not hex.attack, hex.at-stake or not last-phase">
      <most of="hex.weighed"/>
      <most of="hex.at-stake"/>
      <most of="hex.cv"/>
      <do routine="size-up"/>
      <add name="needed" by="caution"/>
      <subtract name="needed" by="dare" when="last-phase, worth-needed 1+">
        Holding back now would lose the war.
      </subtract>
      <set name="strength" to="hex.cv"/>
      <limit name="strength" max="most"/>
      <set name="support" to="guns-left"/>
      <subtract name="support" by="guns-kept"/>
      <limit name="support" min="0" max="guns + extra-guns"/>
      <give verb="attack" when="hex.cv needed+, not attacks-ordered attacks+">
        {hex} has the {needed} CV that it needs.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="strength"/>
        <with arg="artillery" value="support"/>
      </give>
    </each>
    <select name="main" of="hex" where="hex.attack" when="guns-left" ties="first">
      <most of="hex.at-stake"/>
      <most of="hex.seen-cv"/>
    </select>
    <if when="main">
      <set name="support" to="main.guns"/>
      <add name="support" by="guns-left"/>
      <subtract name="support" by="guns-kept"/>
      <give verb="fire" when="not support ..main.guns">
        Spare guns go to the main attack.
        <with arg="hex" value="main"/>
        <with arg="artillery" value="support"/>
      </give>
    </if>
    <pick verb="fire" when="guns-left 4+, not attacks-ordered" times="1">
      With no attack to support, half the guns wear the pool down.
      <least of="hex.enemy-fortress"/>
      <least of="hex.worth"/>
    </pick>
  </decision>

  <decision step="breakout" when="attacks">
    <pick verb="breakout" where="cv 6+, from.spare cv+">
      Tanks make for the richest hex in reach.
      <weigh of="to.worth" by="2"/>
      <weigh of="to.straightens" by="tidy"/>
      <weigh of="to.enemy-fortress" by="-2"/>
      <weigh by="-1" when="to.rough"/>
    </pick>
    <pick verb="attack" where="hex.seen-cv ..8">The pool has no trenches here.</pick>
  </decision>

  <decision step="defend">
    <set name="hex" to="step.hex"/>
    <pick verb="defend" where="from.spare 3+" when="hex.attack ..30" key="yes">
      Help may turn back an attack of this size.
      <most of="artillery"/>
      <most of="from.spare"/>
    </pick>
    <pick verb="defend" where="not from"><most of="artillery"/></pick>
  </decision>

  <decision step="reorganize">
    <pick verb="rail" where="cv 4+, not from.on-line or from.worth-beyond ..3 and from.worth ..1" key="yes">
      Troops with little to attack or to guard go back into reserve.
      <least of="from.on-line"/>
      <most of="cv"/>
    </pick>
  </decision>
</doctrine>
