<script setup>
import { useData } from "vitepress";
import { computed, onUnmounted, ref, watch } from "vue";

/** Lines that came together are spread out enough to be followed, and long waits are cut. */
const [SHORTEST_MS, LONGEST_MS] = [120, 1200];

const { theme, lines } = useData().page.value.recording;
const count = ref(lines.length);
const timer = ref();
const player = ref();
const screen = ref();
const shown = computed(() => lines.slice(0, count.value).map(({ html }) => html));
const seconds = computed(() => (lines[count.value - 1].at / 1000).toFixed(1));

function pause() {
  clearTimeout(timer.value);
  timer.value = undefined;
}

function advance() {
  if (count.value === lines.length) return pause();
  const gap = lines[count.value].at - lines[count.value - 1].at;
  const next = () => {
    count.value++;
    advance();
  };
  timer.value = setTimeout(next, Math.min(Math.max(gap, SHORTEST_MS), LONGEST_MS));
}

/** New lines come at the foot of the screen, which may be below the window. */
const reveal = () => player.value.scrollIntoView({ block: "nearest" });

function toggle() {
  if (timer.value) return pause();
  if (count.value === lines.length) count.value = 1;
  reveal();
  advance();
}

watch(count, () => screen.value.scrollTo({ top: screen.value.scrollHeight }), { flush: "post" });
onUnmounted(pause);
</script>

<template>
  <section ref="player" class="player" aria-label="The demo's output">
    <div class="controls">
      <button type="button" class="main" @click="toggle">{{ timer ? "Pause" : "Play" }}</button>
      <input v-model.number="count" type="range" min="1" :max="lines.length" aria-label="Lines shown" @input="pause" @change="reveal" />
      <span class="place">{{ seconds }} s</span>
    </div>
    <pre ref="screen" class="screen log" tabindex="0" :style="{ background: theme.background }" v-html="shown.join('\n')" />
  </section>
</template>
