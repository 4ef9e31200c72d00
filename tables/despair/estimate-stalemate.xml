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
         base="5098 -983 -6767 -4254 -7503 -1683"
         tide="0 25 -57 -216 207 317 117 -238 -384 -108 211 227 -102">
    <weight gauge="lead" is="12530 9299 4043 2180 1726 647"/>
    <weight gauge="to-earn" is="18266 13710 8715 771 6166 3515"/>
    <weight gauge="banked" is="43 43 1767 1669 43 846"/>
    <weight gauge="footholds" is="125 44 44 81 160 44"/>
    <weight gauge="pool-footholds" is="-427 -323 -443 -576 -506 -315"/>
    <weight gauge="gaps" is="-2636 -2473 -159 -84 -84 -84"/>
    <weight gauge="thin-line" is="-1117 -813 -57 -153 -36 -36"/>
    <weight gauge="targets" is="356 269 72 140 187 73"/>
    <weight gauge="stranded" is="-1548 -203 -55 -55 -620 -397"/>
    <weight gauge="blocks" is="7 6 75 158 249 225"/>
    <weight gauge="pool" is="-176 -198 -120 -185 -145 -192"/>
    <weight gauge="share" is="43 711 1544 1372 1668 995"/>
    <weight gauge="forward" is="6 5 5 5 5 5"/>
    <weight gauge="spearhead" is="10 10 10 10 32 10"/>
    <weight gauge="support" is="948 676 398 820 233 96"/>
    <weight gauge="pool-support" is="-897 -949 -166 -1608 -1821 -788"/>
    <weight gauge="research" is="1697 178 178 178 1599 3807"/>
    <weight gauge="economy" is="156 156 156 156 156 1324"/>
    <weight gauge="prize" is="2549 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-210 -1261 -2602 -210 -210 -210"/>
    <weight gauge="pool-next" is="-23702 -17789 -25733 -14768 -14273 -5584"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-9246 -6896 -9455 -6562 -9554 -8147"
         tide="13 -66 127 59 -110 -152 -145 -51 573 134 -310 -117 51">
    <weight gauge="lead" is="10605 7865 3569 2385 1586 518"/>
    <weight gauge="to-earn" is="9565 7180 259 1886 147 147"/>
    <weight gauge="banked" is="921 959 1769 1259 176 928"/>
    <weight gauge="footholds" is="81 12 12 191 198 130"/>
    <weight gauge="pool-footholds" is="-51 -43 -418 -43 -43 -46"/>
    <weight gauge="gaps" is="-86 -86 -86 -86 -86 -86"/>
    <weight gauge="thin-line" is="-1780 -1350 -830 -484 -443 -136"/>
    <weight gauge="targets" is="17 15 223 228 96 74"/>
    <weight gauge="stranded" is="-1393 -86 -315 -63 -63 -63"/>
    <weight gauge="blocks" is="5 5 61 32 144 162"/>
    <weight gauge="pool" is="-32 -101 -5 -94 -55 -142"/>
    <weight gauge="share" is="116 1134 1510 1054 1395 956"/>
    <weight gauge="forward" is="33 29 10 5 5 6"/>
    <weight gauge="spearhead" is="253 218 21 11 11 13"/>
    <weight gauge="support" is="215 107 247 718 717 388"/>
    <weight gauge="pool-support" is="-519 -662 -1170 -876 -715 -87"/>
    <weight gauge="research" is="1330 152 814 466 1856 3615"/>
    <weight gauge="economy" is="143 143 143 743 550 583"/>
    <weight gauge="prize" is="863 3867 419 419 419 419"/>
    <weight gauge="pool-prize" is="-881 -881 -3894 -3183 -2096 -1331"/>
    <weight gauge="pool-next" is="-31267 -23467 -17720 -16140 -18548 -9676"/>
  </model>
</estimate>
