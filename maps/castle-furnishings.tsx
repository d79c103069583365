<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="castle-furnishings" tilewidth="300" tileheight="150" tilecount="41" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="108" height="124" source="../assets/house/castle/furnishings/apple-tree.svg"/>
 </tile>
 <tile id="1">
  <image width="40" height="76" source="../assets/house/castle/furnishings/banner-blue.svg"/>
 </tile>
 <tile id="2">
  <image width="40" height="76" source="../assets/house/castle/furnishings/banner-red.svg"/>
 </tile>
 <tile id="3">
  <image width="300" height="140" source="../assets/house/castle/furnishings/banquet-table.svg"/>
 </tile>
 <tile id="4">
  <image width="52" height="64" source="../assets/house/castle/furnishings/barrel.svg"/>
 </tile>
 <tile id="5">
  <image width="60" height="72" source="../assets/house/castle/furnishings/beehive.svg"/>
 </tile>
 <tile id="6">
  <image width="48" height="88" source="../assets/house/castle/furnishings/brazier.svg"/>
 </tile>
 <tile id="7">
  <image width="140" height="36" source="../assets/house/castle/furnishings/bunting.svg"/>
 </tile>
 <tile id="8">
  <image width="72" height="82" source="../assets/house/castle/furnishings/chess-table.svg"/>
 </tile>
 <tile id="9">
  <image width="72" height="58" source="../assets/house/castle/furnishings/chest.svg"/>
 </tile>
 <tile id="10">
  <image width="140" height="138" source="../assets/house/castle/furnishings/cooking-hearth.svg"/>
 </tile>
 <tile id="11">
  <image width="56" height="60" source="../assets/house/castle/furnishings/drum.svg"/>
 </tile>
 <tile id="12">
  <image width="80" height="132" source="../assets/house/castle/furnishings/gothic-bookcase.svg"/>
 </tile>
 <tile id="13">
  <image width="44" height="72" source="../assets/house/castle/furnishings/lancet-window.svg"/>
 </tile>
 <tile id="14">
  <image width="56" height="40" source="../assets/house/castle/furnishings/lily-pads.svg"/>
 </tile>
 <tile id="15">
  <image width="152" height="76" source="../assets/house/castle/furnishings/moat-monster.svg"/>
 </tile>
 <tile id="16">
  <image width="70" height="54" source="../assets/house/castle/furnishings/onions-and-herbs.svg"/>
 </tile>
 <tile id="17">
  <image width="128" height="140" source="../assets/house/castle/furnishings/organ.svg"/>
 </tile>
 <tile id="18">
  <image width="72" height="92" source="../assets/house/castle/furnishings/orrery.svg"/>
 </tile>
 <tile id="19">
  <image width="44" height="42" source="../assets/house/castle/furnishings/raven.svg"/>
 </tile>
 <tile id="20">
  <image width="44" height="60" source="../assets/house/castle/furnishings/reeds.svg"/>
 </tile>
 <tile id="21">
  <image width="168" height="110" source="../assets/house/castle/furnishings/round-table.svg"/>
 </tile>
 <tile id="22">
  <image width="104" height="50" source="../assets/house/castle/furnishings/rowing-boat.svg"/>
 </tile>
 <tile id="23">
  <image width="240" height="84" source="../assets/house/castle/furnishings/runner-blue.svg"/>
 </tile>
 <tile id="24">
  <image width="240" height="84" source="../assets/house/castle/furnishings/runner-green.svg"/>
 </tile>
 <tile id="25">
  <image width="50" height="64" source="../assets/house/castle/furnishings/scroll-tub.svg"/>
 </tile>
 <tile id="26">
  <image width="44" height="52" source="../assets/house/castle/furnishings/shield.svg"/>
 </tile>
 <tile id="27">
  <image width="104" height="68" source="../assets/house/castle/furnishings/sleeping-dragon.svg"/>
 </tile>
 <tile id="28">
  <image width="76" height="90" source="../assets/house/castle/furnishings/spinning-wheel.svg"/>
 </tile>
 <tile id="29">
  <image width="68" height="90" source="../assets/house/castle/furnishings/stained-window.svg"/>
 </tile>
 <tile id="30">
  <image width="64" height="56" source="../assets/house/castle/furnishings/star-chart.svg"/>
 </tile>
 <tile id="31">
  <image width="140" height="138" source="../assets/house/castle/furnishings/stone-fireplace.svg"/>
 </tile>
 <tile id="32">
  <image width="140" height="150" source="../assets/house/castle/furnishings/stone-stairs.svg"/>
 </tile>
 <tile id="33">
  <image width="64" height="110" source="../assets/house/castle/furnishings/sunflowers.svg"/>
 </tile>
 <tile id="34">
  <image width="56" height="52" source="../assets/house/castle/furnishings/swan.svg"/>
 </tile>
 <tile id="35">
  <image width="108" height="76" source="../assets/house/castle/furnishings/tapestry.svg"/>
 </tile>
 <tile id="36">
  <image width="76" height="112" source="../assets/house/castle/furnishings/throne.svg"/>
 </tile>
 <tile id="37">
  <image width="28" height="54" source="../assets/house/castle/furnishings/torch.svg"/>
 </tile>
 <tile id="38">
  <image width="200" height="96" source="../assets/house/castle/furnishings/tower-rug.svg"/>
 </tile>
 <tile id="39">
  <image width="66" height="52" source="../assets/house/castle/furnishings/vegetable-basket.svg"/>
 </tile>
 <tile id="40">
  <image width="96" height="120" source="../assets/house/castle/furnishings/well.svg"/>
 </tile>
</tileset>
