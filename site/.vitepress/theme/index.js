import theme from "vitepress/theme";
import DemoReplay from "./demo-replay.vue";
import ViewSteps from "./view-steps.vue";
import "./style.css";

export default {
  extends: theme,
  enhanceApp({ app }) {
    app.component("DemoReplay", DemoReplay).component("ViewSteps", ViewSteps);
  },
};
