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
         base="2249 -4158 -5002 -4904 -9858 -8024"
         tide="0 8 -30 -195 231 155 119 -197 -322 28 51 265 -126">
    <weight gauge="lead" is="8582 6444 3398 1945 1141 428"/>
    <weight gauge="to-earn" is="9515 7141 853 1595 863 770"/>
    <weight gauge="banked" is="272 161 2166 816 42 294"/>
    <weight gauge="footholds" is="56 44 44 44 44 44"/>
    <weight gauge="pool-footholds" is="-56 -40 -12 -289 -188 -116"/>
    <weight gauge="gaps" is="-585 -550 -83 -83 -83 -83"/>
    <weight gauge="thin-line" is="-2529 -2001 -229 -817 -318 -194"/>
    <weight gauge="targets" is="37 17 91 158 168 24"/>
    <weight gauge="stranded" is="-654 -491 -57 -83 -727 -57"/>
    <weight gauge="blocks" is="7 7 75 52 73 73"/>
    <weight gauge="pool" is="-5 -13 -17 -9 -35 -56"/>
    <weight gauge="share" is="235 736 1116 1375 1786 1894"/>
    <weight gauge="forward" is="6 6 6 6 6 6"/>
    <weight gauge="spearhead" is="44 11 11 11 11 11"/>
    <weight gauge="support" is="1635 1238 765 450 1080 96"/>
    <weight gauge="pool-support" is="-496 -703 -1894 -1601 -1282 -232"/>
    <weight gauge="research" is="1054 503 179 1924 1299 3073"/>
    <weight gauge="economy" is="207 155 420 514 661 349"/>
    <weight gauge="prize" is="2908 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-269 -269 -269 -394 -1501 -355"/>
    <weight gauge="pool-next" is="-15871 -11912 -19060 -13661 -14846 -7487"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-11677 -11971 -11542 -10515 -10654 -11114"
         tide="3 -87 164 162 -318 -108 139 -233 326 191 -300 115 -67">
    <weight gauge="lead" is="8391 6299 3250 2536 1401 585"/>
    <weight gauge="to-earn" is="9163 6877 147 3053 147 147"/>
    <weight gauge="banked" is="1758 1273 2231 1535 599 636"/>
    <weight gauge="footholds" is="125 96 303 363 362 196"/>
    <weight gauge="pool-footholds" is="-938 -680 -264 -145 -44 -44"/>
    <weight gauge="gaps" is="-86 -86 -86 -86 -86 -86"/>
    <weight gauge="thin-line" is="-1536 -1264 -45 -200 -45 -45"/>
    <weight gauge="targets" is="154 103 431 270 68 15"/>
    <weight gauge="stranded" is="-77 -77 -1352 -1636 -1801 -577"/>
    <weight gauge="blocks" is="229 172 212 77 163 130"/>
    <weight gauge="pool" is="-5 -5 -5 -5 -5 -29"/>
    <weight gauge="share" is="44 354 462 798 985 1292"/>
    <weight gauge="forward" is="80 60 5 5 5 7"/>
    <weight gauge="spearhead" is="51 11 11 11 20 27"/>
    <weight gauge="support" is="2753 2099 1132 1043 841 227"/>
    <weight gauge="pool-support" is="-422 -672 -1329 -986 -630 -312"/>
    <weight gauge="research" is="844 320 832 2782 2858 4136"/>
    <weight gauge="economy" is="194 145 1074 145 913 1308"/>
    <weight gauge="prize" is="1449 337 2290 2647 842 661"/>
    <weight gauge="pool-prize" is="-923 -881 -881 -881 -1831 -881"/>
    <weight gauge="pool-next" is="-19322 -14502 -14123 -14459 -15652 -8201"/>
  </model>
</estimate>
