<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-stalemate" system="despair" source="house"
          title="Who is winning in stalemate" games="4000" seed="1">
  <!-- The gauges:
    lead                   the final score if no hex changes hands again, less the target
    to-earn                the part of the target that belongs to the time left
    banked                 the score so far, less the part that belongs to the time gone
    footholds              the points at stake in the pool's contested hexes
    pool-footholds         the same in the blocks' contested hexes
    gaps                   the same in the empty hexes of the line
    thin-line              the same along the line, less for each CV that holds it
    targets                the same in the pool's hexes, more for each CV in or by them
    stranded               CV out of supply
    blocks                 the blocks' CV
    pool                   the pool's CV
    share                  the blocks' percentage of all the CV
    forward                CV on the line or next to it
    spearhead              the most CV in or by one of the pool's hexes
    support                the blocks' artillery, air, logistics and tank counters
    pool-support           the pool's
    research               the blocks' lead in gas, masks, aircraft and tanks
    economy                their lead in unspent economy
    prize                  how near they are to a hex that wins the war
    pool-prize             how near the pool is to one
    pool-next              whether the next attacks are the pool's -->
  <fitted table="stalemate" digest="2bf0a64927e99669"/>
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="7024 953 -10262 -4849 -8163 -3197"
         tide="0 11 -28 -186 138 319 2 -198 -176 -98 125 160 -71">
    <weight gauge="lead" is="8284 6208 3443 1805 1358 493"/>
    <weight gauge="to-earn" is="16699 12534 8409 771 4271 2438"/>
    <weight gauge="banked" is="818 524 1704 1557 230 842"/>
    <weight gauge="footholds" is="56 44 44 44 44 44"/>
    <weight gauge="pool-footholds" is="-276 -209 -72 -351 -53 -32"/>
    <weight gauge="gaps" is="-1780 -615 -92 -92 -92 -124"/>
    <weight gauge="thin-line" is="-2494 -1976 -36 -183 -36 -36"/>
    <weight gauge="targets" is="20 17 266 108 321 224"/>
    <weight gauge="stranded" is="-191 -63 -362 -471 -1051 -581"/>
    <weight gauge="blocks" is="7 6 118 178 263 226"/>
    <weight gauge="pool" is="-313 -217 -40 -99 -124 -127"/>
    <weight gauge="share" is="44 44 1475 1047 1226 850"/>
    <weight gauge="forward" is="157 119 5 5 6 5"/>
    <weight gauge="spearhead" is="11 11 11 11 11 11"/>
    <weight gauge="support" is="2630 1985 1325 659 886 163"/>
    <weight gauge="pool-support" is="-2208 -1383 -1089 -1353 -2364 -1623"/>
    <weight gauge="research" is="180 180 180 180 1407 4196"/>
    <weight gauge="economy" is="208 156 156 747 156 1147"/>
    <weight gauge="prize" is="2918 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-2939 -2206 -1169 -3179 -5097 -2946"/>
    <weight gauge="pool-next" is="-16578 -12443 -20380 -12359 -12898 -6418"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-8780 -5043 -9399 -8363 -10019 -9930"
         tide="14 -58 107 115 -251 -16 -56 -138 478 45 -240 10 -11">
    <weight gauge="lead" is="7936 6033 3402 2760 1590 577"/>
    <weight gauge="to-earn" is="7782 5841 220 1505 147 147"/>
    <weight gauge="banked" is="1539 1301 2055 2329 1865 1845"/>
    <weight gauge="footholds" is="12 12 12 115 187 135"/>
    <weight gauge="pool-footholds" is="-573 -388 -44 -44 -44 -163"/>
    <weight gauge="gaps" is="-91 -91 -202 -91 -91 -91"/>
    <weight gauge="thin-line" is="-856 -624 -582 -501 -111 -45"/>
    <weight gauge="targets" is="14 14 1081 647 173 172"/>
    <weight gauge="stranded" is="-1207 -826 -70 -70 -70 -70"/>
    <weight gauge="blocks" is="5 37 209 58 171 171"/>
    <weight gauge="pool" is="-5 -5 -5 -5 -5 -29"/>
    <weight gauge="share" is="48 75 377 835 1245 1016"/>
    <weight gauge="forward" is="5 5 5 5 5 5"/>
    <weight gauge="spearhead" is="10 61 10 10 10 34"/>
    <weight gauge="support" is="3769 1460 151 364 707 107"/>
    <weight gauge="pool-support" is="-1221 -901 -1415 -1284 -1651 -365"/>
    <weight gauge="research" is="152 701 1379 1007 875 2561"/>
    <weight gauge="economy" is="3229 143 483 143 585 279"/>
    <weight gauge="prize" is="4275 3018 2628 7634 534 558"/>
    <weight gauge="pool-prize" is="-1295 -972 -972 -972 -1334 -972"/>
    <weight gauge="pool-next" is="-30453 -22857 -9237 -17697 -16469 -9466"/>
  </model>
</estimate>
