<?xml version="1.0" encoding="UTF-8"?>
<!-- Where the pool looks and strikes, and what it buys. Its posture and the strength of each attack
     are not its to choose: see posture.xml and commitment.xml. doc/doctrines.md describes the
     language, and doc/despair-scenarios.md the features. The pool knows nothing that the player does
     not, so its reasons are open to `why`. -->
<doctrine id="pool" system="despair" title="The pool" source="house" rule="SH11" open="yes">
  <about>Chooses a sector by lot, scouts its best hexes, and strikes where the prize is greatest
    and it has seen least. In its last phase it plays to the score.</about>

  <setting name="flight" value="1">Air points in each recon flight.</setting>
  <setting name="desk-flight" value="2">The least on a real table, where each flight is a chore.</setting>
  <value name="sortie" is="if(mode play, flight, max(flight, desk-flight))"/>
  <track name="sector" of="hex"/>
  <track name="wanted" of="item"/>

  <!-- About what commitment.xml will give the next attack, and the most defenders that it can
       expect to clear. A hex that has not been seen is taken to hold a garrison, and a strong one
       if it is a victory hex. -->
  <value name="blow" is="min(hidden, 220) / if(posture offensive, 5, 9)"/>
  <value name="clears" on="hex" is="blow / if(enemy-fortress, 5, 2) - if(rough, 1, 0)"/>
  <value name="defenders" on="hex" is="if(counted, cv, cv + if(worth 2+, 12, 3))"/>
  <value name="last-phase" is="mode play, rounds-left 0"/>

  <table id="pool-production-chart" system="despair" title="The pool's production" source="house">
    <columns by="result">item</columns>
    <rows by="d6">
      <row at="1-3">artillery</row>
      <row at="4">air</row>
      <row at="5">gas</row>
      <row at="6">tanks</row>
    </rows>
  </table>

  <decision step="pool-production" rule="SH13">
    <pick verb="buy" where="item masks" when="mask-lead -1">Masks would stop the enemy's gas.</pick>
    <pick verb="buy" where="item gas" when="gas-lead 0">Gas would tell.</pick>
    <once>
      <roll name="die" dice="d6" for="the pool's production"/>
      <lookup name="wanted" table="pool-production-chart" row="die" try="artillery gas tanks air"/>
    </once>
    <pick verb="buy" where="item wanted" when="not wanted artillery" times="1"/>
    <give verb="buy" when="economy">
      The rest goes on guns.
      <with arg="item" value="artillery"/>
      <with arg="count" value="economy"/>
    </give>
    <pick verb="buy"/>
  </decision>

  <decision step="pool-recon pool-attacks">
    <once per="phase">
      <select name="sector" of="hex" where="hex.target, hex.at-stake" key="yes">
        The staff choose a sector.
      </select>
    </once>
  </decision>

  <decision step="pool-recon">
    <pick verb="recon">
      It looks where it hopes to strike.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="0.9"/>
      <weigh of="hex.own-neighbours" by="2" when="hex.at-stake"/>
      <weigh of="hex.worth" by="3" when="hex.lost-ground"/>
      <weigh of="hex.distance(sector)" by="-0.5"/>
      <weigh of="hex.enemy-fortress" by="-2"/>
      <weigh of="hex.cv" by="-0.5"/>
      <with arg="air" value="sortie" when="air-left sortie+"/>
    </pick>
  </decision>

  <decision step="pool-attacks" when="last-phase">
    <give verb="done" when="worth-needed ..0">The war is won as the line stands.</give>
    <pick verb="attack" key="yes"
          where="hex.at-stake or counters and hex.empty-worth, hex.defenders ..hex.clears">
      Only ground taken now can win the war, so it strikes where it can expect to take most.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.empty-worth" by="1" max="3" when="counters"/>
      <weigh of="hex.defenders" by="-0.4"/>
    </pick>
    <pick verb="attack" where="hex.at-stake, hex.defenders below blow" key="yes">
      Nothing is sure to fall, so it takes the best chance left.
      <most of="hex.clears - hex.defenders"/>
      <most of="hex.at-stake"/>
    </pick>
    <give verb="done">No attack could take anything.</give>
  </decision>

  <decision step="pool-attacks">
    <pick verb="attack" where="hex.cv below blow or hex.danger-distance ..2" key="yes">
      It wants the most valuable hex that does not look strongly held.
      <weigh of="hex.at-stake" by="4"/>
      <weigh of="hex.worth-beyond" by="0.9"/>
      <weigh of="hex.own-neighbours" by="2" when="hex.at-stake">It shortens the line.</weigh>
      <weigh of="hex.worth" by="3" when="hex.lost-ground">It wants its own ground back.</weigh>
      <weigh of="hex.distance(sector)" by="-0.5"/>
      <weigh of="hex.prize-distance" by="-0.5" when="posture offensive"/>
      <weigh of="hex.enemy-fortress" by="-2"/>
      <weigh by="-2" when="hex.rough"/>
      <weigh by="-8" when="hex.defenders above hex.clears">It could not expect to clear that.</weigh>
      <weigh by="12" when="hex.danger-distance ..2">The enemy is too near to be left alone.</weigh>
      <weigh by="-2" when="not hex.counted, not hex.cv"/>
      <weigh of="hex.cv" by="-0.4" when="posture offensive"/>
      <weigh of="hex.cv" by="-0.9" when="posture local"/>
    </pick>
  </decision>

  <decision step="pool-breakout" rule="S12">
    <pick verb="breakout" where="to.cv ..5" key="yes">
      It makes for the richest hex, an empty one for choice.
      <weigh of="to.worth" by="2"/>
      <weigh of="to.worth-beyond" by="0.5"/>
      <weigh by="3" when="not to.manned"/>
      <weigh of="to.own-neighbours" by="1"/>
      <weigh of="to.empty-neighbours" by="0.5"/>
      <weigh of="to.prize-distance" by="-1"/>
      <weigh of="to.enemy-fortress" by="-2" when="to.manned"/>
    </pick>
  </decision>
</doctrine>
