declare module "*.css";

declare module "virtual:tableread/site" {
  const site: import("./publish/plan.ts").SiteContent;
  export default site;
}
