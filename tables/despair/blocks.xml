<?xml version="1.0" encoding="UTF-8"?>
<!-- Ordinary play for the side with the blocks: what `auto`, `hint` and `simulate` use.
     doc/doctrines.md describes the language, and doc/despair-tables.md the features. -->
<doctrine id="blocks" system="despair" title="Ordinary play" source="house">
  <about>Holds each quiet hex with a small garrison, scouts the best targets, and masses for two or
    three attacks that share the guns.</about>

  <setting name="line" value="3">CV in each quiet hex.</setting>
  <setting name="attacks" value="3">Attacks in a phase, at most.</setting>
  <setting name="least" value="24">The smallest attack on blocks that have not been seen.</setting>
  <setting name="most" value="60">The largest attack.</setting>
  <setting name="enough" value="0">Mass at least this much, however weak the target.</setting>
  <setting name="depot" value="45">CV to build up in each hex that fresh troops go to.</setting>
  <setting name="guns" value="8">Artillery for each attack.</setting>

  <track name="stacks"/>
  <track name="margin" min="-20" max="20"/>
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
    <pick verb="buy" where="item masks" when="mask-lead ..-1">The pool's gas is ahead.</pick>
    <pick verb="buy" where="item gas" when="gas-lead 0" key="yes">Gas would tell.</pick>
    <pick verb="buy" where="item air, item.own ..5" key="yes">Two flights need six points.</pick>
    <give verb="buy" when="economy">
      The rest goes on guns.
      <with arg="item" value="artillery"/>
      <with arg="count" value="economy"/>
    </give>
    <pick verb="buy"/>
  </decision>

  <decision step="deploy">
    <each of="hex" where="hex.on-line, hex.cv ..line, not hex.cv line">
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
    <select name="base" of="hex" where="hex.on-line, hex.cv ..depot, not hex.cv depot, not hex.cut-off, hex.room"
            key="yes">
      Fresh troops go where there is most to win.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="1" when="not hex.contested"/>
      <weigh of="hex.worth-beyond" by="0.7" when="hex.contested"/>
      <weigh of="hex.cv" by="0.1"/>
      <weigh of="hex.enemy-fortress" by="-3"/>
      <weigh by="-3" when="hex.rough"/>
    </select>
    <set name="short" to="depot"/>
    <subtract name="short" by="base.cv"/>
    <limit name="short" max="manpower"/>
    <limit name="short" max="base.room"/>
    <give verb="deploy" when="base">
      <with arg="hex" value="base"/>
      <with arg="cv" value="short"/>
    </give>
  </decision>

  <decision step="recon" when="air-left">
    <pick verb="recon" where="hex.target" key="yes">
      Scouts go over the best hexes that we can attack in strength.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="0.3"/>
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

  <decision step="move">
    <once>
      <set name="stacks" to="0"/>
      <set name="objective" to="none"/>
      <set name="margin" to="0" try="0 8 -8"/>
      <each of="hex" where="hex.weighed"><set name="hex.weighed" to="no"/></each>
    </once>

    <each of="hex" where="hex.cv ..line, not hex.cv line, hex.on-line">
      <most of="hex.worth"/>
      <give verb="mass">
        No hex on the line is left thin.
        <with arg="hex" value="hex"/>
        <with arg="cv" value="line"/>
      </give>
    </each>

    <if when="stacks ..attacks, not stacks attacks, stacks ..attack-limit, not stacks attack-limit">
      <select name="hex" of="hex" where="hex.target, not hex.weighed" key="yes">
        The best target is worth much, looks weak, and can be reached in strength.
        <weigh of="hex.at-stake" by="4"/>
        <weigh of="hex.worth-beyond" by="0.3" when="rounds-left"/>
        <weigh of="hex.massable" by="0.4" max="45"/>
        <weigh of="hex.seen-cv" by="-0.5"/>
        <weigh of="hex.unseen-blocks" by="-3.5"/>
        <weigh of="hex.enemy-fortress" by="-3"/>
        <weigh by="-2" when="hex.rough"/>
      </select>
      <add name="stacks"/>
      <set name="hex.weighed" to="yes" when="hex"/>
      <set name="objective" to="hex" when="not objective"/>
      <do routine="size-up"/>
      <lookup name="wanted" table="blocks-cv-wanted" row="hex.seen-cv" column="hex.unseen-blocks"/>
      <add name="wanted" by="margin"/>
      <limit name="wanted" min="enough" max="most"/>
      <give verb="mass" when="hex, hex.massable needed+">
        <with arg="hex" value="hex"/>
        <with arg="cv" value="wanted"/>
      </give>
    </if>

    <each of="hex" where="hex.weighed, hex.massed least+">
      <most of="hex.at-stake"/>
      <give verb="mass" when="hex.massable hex.cv+, not hex.massable hex.cv, hex.cv ..most, not hex.cv most">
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
    <each of="hex" where="hex.contested, hex.cv line+, attacks-ordered ..attacks, not attacks-ordered attacks">
      <most of="hex.cv"/>
      <do routine="size-up"/>
      <set name="strength" to="hex.cv"/>
      <limit name="strength" max="most"/>
      <set name="support" to="guns"/>
      <limit name="support" max="guns-left"/>
      <give verb="attack" when="hex.cv needed+, attacks-ordered ..attacks, not attacks-ordered attacks">
        <with arg="hex" value="hex"/>
        <with arg="cv" value="strength"/>
        <with arg="artillery" value="support"/>
      </give>
    </each>
    <pick verb="fire" where="not hex.attack" when="guns-left 4+, not attacks-ordered" times="1">
      With no attack to support, half the guns wear the pool down.
      <most of="hex.seen-cv"/>
      <least of="hex.enemy-fortress"/>
      <least of="hex.worth"/>
    </pick>
  </decision>

  <decision step="breakout" when="attacks">
    <pick verb="breakout" where="cv 6+, from.spare cv+" key="yes">
      Tanks make for the richest hex in reach.
      <weigh of="to.worth" by="2"/>
      <weigh of="to.enemy-fortress" by="-2"/>
      <weigh by="-1" when="to.rough"/>
    </pick>
    <pick verb="attack" where="hex.seen-cv ..8" key="yes">The pool has no trenches here.</pick>
  </decision>

  <decision step="defend">
    <set name="hex" to="step.hex"/>
    <pick verb="defend" where="from.spare 3+" when="hex.attack ..24" key="yes">
      Help may turn back an attack of this size.
      <most of="artillery"/>
      <most of="from.spare"/>
    </pick>
    <pick verb="defend" where="not from"><most of="artillery"/></pick>
  </decision>

  <decision step="reorganize">
    <pick verb="rail" where="not from.on-line or from.worth-beyond ..2" key="yes">
      Troops with little to attack go back into reserve.
      <least of="from.on-line"/>
      <most of="cv"/>
    </pick>
  </decision>
</doctrine>
