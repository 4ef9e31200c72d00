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
         base="-1532 -4868 -3997 -5502 -13203 -11457"
         tide="0 33 -80 -212 281 179 129 -245 -351 60 81 211 -100">
    <weight gauge="lead" is="8184 6170 2940 1749 1104 420"/>
    <weight gauge="to-earn" is="6496 4875 1046 1229 1335 770"/>
    <weight gauge="banked" is="1786 1343 2880 1362 355 909"/>
    <weight gauge="footholds" is="60 44 44 44 117 51"/>
    <weight gauge="pool-footholds" is="-316 -211 -41 -240 -179 -113"/>
    <weight gauge="gaps" is="-1325 -1158 -84 -84 -84 -84"/>
    <weight gauge="thin-line" is="-1932 -1473 -175 -679 -250 -153"/>
    <weight gauge="targets" is="51 17 67 198 177 56"/>
    <weight gauge="stranded" is="-812 -610 -63 -114 -63 -930"/>
    <weight gauge="blocks" is="33 21 259 141 113 114"/>
    <weight gauge="pool" is="-5 -34 -179 -80 -40 -74"/>
    <weight gauge="share" is="956 1062 583 1243 2174 2317"/>
    <weight gauge="forward" is="84 55 5 5 5 5"/>
    <weight gauge="spearhead" is="77 11 11 11 11 11"/>
    <weight gauge="support" is="1746 1300 828 312 748 96"/>
    <weight gauge="pool-support" is="-1467 -1666 -1265 -1347 -749 -103"/>
    <weight gauge="research" is="119 119 119 119 119 2524"/>
    <weight gauge="economy" is="155 155 155 155 155 438"/>
    <weight gauge="prize" is="4736 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-5854 -4213 -5770 -1050 -2442 -716"/>
    <weight gauge="pool-next" is="-18083 -13572 -16508 -12255 -13974 -9152"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-19419 -11363 -14693 -11018 -9666 -14579"
         tide="8 -35 58 129 -159 -170 52 -160 337 253 -302 -18 -2">
    <weight gauge="lead" is="8835 6667 3601 2477 1298 578"/>
    <weight gauge="to-earn" is="6589 4945 147 3703 504 147"/>
    <weight gauge="banked" is="1161 874 1642 927 513 1006"/>
    <weight gauge="footholds" is="19 12 124 365 265 127"/>
    <weight gauge="pool-footholds" is="-929 -733 -206 -44 -44 -44"/>
    <weight gauge="gaps" is="-86 -86 -86 -86 -86 -86"/>
    <weight gauge="thin-line" is="-1205 -919 -45 -366 -45 -45"/>
    <weight gauge="targets" is="147 86 624 74 30 16"/>
    <weight gauge="stranded" is="-623 -468 -356 -638 -1681 -1922"/>
    <weight gauge="blocks" is="311 228 234 45 148 146"/>
    <weight gauge="pool" is="-5 -5 -5 -5 -5 -33"/>
    <weight gauge="share" is="242 355 866 1005 1003 1429"/>
    <weight gauge="forward" is="22 5 5 5 5 8"/>
    <weight gauge="spearhead" is="61 11 11 20 11 27"/>
    <weight gauge="support" is="2835 1995 985 1188 491 1512"/>
    <weight gauge="pool-support" is="-83 -723 -1266 -846 -283 -648"/>
    <weight gauge="research" is="806 155 735 2509 2857 4459"/>
    <weight gauge="economy" is="190 1320 654 777 594 1687"/>
    <weight gauge="prize" is="3963 1420 3627 3266 1362 1137"/>
    <weight gauge="pool-prize" is="-1386 -860 -3160 -2540 -2956 -1032"/>
    <weight gauge="pool-next" is="-29365 -22039 -12173 -17883 -13004 -8945"/>
  </model>
</estimate>
