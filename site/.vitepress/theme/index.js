import theme from "vitepress/theme";
import { rankingFor } from "../search/ranking.js";
import DemoReplay from "./demo-replay.vue";
import ViewSteps from "./view-steps.vue";
import "./style.css";

export default {
  extends: theme,
  enhanceApp({ app, siteData }) {
    app.component("DemoReplay", DemoReplay).component("ViewSteps", ViewSteps);
    // The config's functions reach the browser as bare text, without what they import, so they are made again here.
    const { themeConfig } = siteData.value;
    const options = { miniSearch: rankingFor(themeConfig.search.options.lesser) };
    siteData.value = { ...siteData.value, themeConfig: { ...themeConfig, search: { ...themeConfig.search, options } } };
  },
};
