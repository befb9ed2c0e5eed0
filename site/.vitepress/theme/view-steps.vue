<script setup>
import { useData } from "vitepress";
import { computed, ref } from "vue";

const { theme, steps } = useData().page.value.recording;
const at = ref(0);
const step = computed(() => steps[at.value]);

function move(by) {
  at.value = (at.value + by + steps.length) % steps.length;
}
</script>

<template>
  <section class="player" aria-label="The factory view">
    <div class="controls" @keydown.left="move(-1)" @keydown.right="move(1)">
      <button type="button" class="main" @click="move(-1)">Back</button>
      <button type="button" class="main" @click="move(1)">Next</button>
      <button v-for="({ title }, n) in steps" :key="title" type="button" :aria-current="n === at" @click="at = n">
        {{ title }}
      </button>
    </div>
    <p class="caption" aria-live="polite">
      <kbd v-for="(key, n) in step.keys" :key="n">{{ key }}</kbd> {{ step.caption }}
    </p>
    <pre class="screen" tabindex="0" :style="{ background: theme.background }" v-html="step.html" />
  </section>
</template>
