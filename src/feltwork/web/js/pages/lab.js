import { Lab } from "../control/lab.js";
import { Study } from "../control/study.js";

export async function start() {
  const study = new Study();
  await study.open(async () => {
    const games = await study.api.games();
    new Lab(study, games.find(({ layout }) => layout === "dealer") ?? games[0]).begin();
  });
}
