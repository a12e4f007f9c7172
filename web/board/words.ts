const en = {
  list: "Top list",
  loading: "Loading the list…",
  empty: "Nobody is on the list yet.",
  invite: "Score a point to join the list.",
  askName: (score: number) => `You scored ${score}! Put it on the list.`,
  sending: "Sending your run…",
  standing: (rank: number, score: number) => `You are in place ${rank}, with a score of ${score}.`,
  late: (rank: number) => `Your run earned place ${rank} on the last course. Now there is a new one.`,
  down: "The list cannot be reached. You can play on.",
  later: (score: number) => `Your score of ${score} will be sent later.`,
  name: "Your name",
  join: "Enter my score",
  save: "Save",
  rename: "Change name",
  you: "you",
  score: "Score",
  slowed: (speed: number) => `slowed to ${speed}%`,
  watch: "Watch",
  race: "Race",
  more: (count: number) => `Show all ${count}`,
  fewer: "Show fewer",
  /** By the server's `reason`. For any other, its own sentence is shown. */
  refusals: {
    name: "A name needs 1 to 24 characters, and no hidden ones.",
    course: "That run was not on this contest's course, or its day is over.",
    taken: "Someone else has already entered that run.",
    autopilot: "That was the autopilot's run. Fly one of your own.",
    removed: "The contest's owner has removed your run.",
    length: "That run is longer than the contest allows.",
    replay: "The server could not confirm that run.",
    origin: "The contest's owner has not allowed entries from this site.",
    rate: "The server is busy.",
    store: "The server cannot save entries just now.",
  },
};

export type Words = typeof en;

const de: Words = {
  list: "Bestenliste",
  loading: "Die Liste wird geladen …",
  empty: "Noch steht niemand auf der Liste.",
  invite: "Hol einen Punkt, um auf die Liste zu kommen.",
  askName: (score) => `${score} geschafft! Trag dich in die Liste ein.`,
  sending: "Dein Flug wird gesendet …",
  standing: (rank, score) => `Du bist auf Platz ${rank}, mit ${score} ${score === 1 ? "Punkt" : "Punkten"}.`,
  late: (rank) => `Dein Flug kam auf der letzten Strecke auf Platz ${rank}. Jetzt gibt es eine neue.`,
  down: "Die Liste ist nicht erreichbar. Du kannst weiterspielen.",
  later: (score) => `Dein Ergebnis (${score}) wird später gesendet.`,
  name: "Dein Name",
  join: "Eintragen",
  save: "Speichern",
  rename: "Namen ändern",
  you: "du",
  score: "Punkte",
  slowed: (speed) => `auf ${speed} % verlangsamt`,
  watch: "Ansehen",
  race: "Duell",
  more: (count) => `Alle ${count} zeigen`,
  fewer: "Weniger zeigen",
  refusals: {
    name: "Ein Name braucht 1 bis 24 Zeichen, und keine versteckten.",
    course: "Dieser Flug war nicht auf der Strecke des Wettbewerbs, oder sein Tag ist vorbei.",
    taken: "Diesen Flug hat schon jemand anderes eingereicht.",
    autopilot: "Das war der Flug des Autopiloten. Flieg selbst.",
    removed: "Die Wettbewerbsleitung hat deinen Flug entfernt.",
    length: "Dieser Flug ist länger, als der Wettbewerb erlaubt.",
    replay: "Der Server konnte diesen Flug nicht bestätigen.",
    origin: "Die Wettbewerbsleitung hat Einträge von dieser Seite nicht erlaubt.",
    rate: "Der Server ist ausgelastet.",
    store: "Der Server kann gerade nichts speichern.",
  },
};

const zh: Words = {
  list: "排行榜",
  loading: "正在加载排行榜…",
  empty: "还没有人上榜。",
  invite: "得到一分即可上榜。",
  askName: (score) => `你得了 ${score} 分！填写名字即可上榜。`,
  sending: "正在提交成绩…",
  standing: (rank, score) => `你以 ${score} 分排在第 ${rank} 名。`,
  late: (rank) => `你在上一个关卡排第 ${rank} 名。新关卡已经开始。`,
  down: "暂时无法连接排行榜，你可以继续玩。",
  later: (score) => `你的 ${score} 分将稍后提交。`,
  name: "你的名字",
  join: "上榜",
  save: "保存",
  rename: "修改名字",
  you: "你",
  score: "得分",
  slowed: (speed) => `减速至 ${speed}%`,
  watch: "观看",
  race: "挑战",
  more: (count) => `显示全部 ${count} 名`,
  fewer: "收起",
  refusals: {
    name: "名字须为 1 至 24 个字符，且不能含隐藏字符。",
    course: "这次飞行不在本场比赛的关卡中，或当天的比赛已结束。",
    taken: "这次飞行已被别人提交。",
    autopilot: "这是自动飞行的成绩，请自己飞一次。",
    removed: "主办方已删除你的成绩。",
    length: "这次飞行超过了比赛允许的时长。",
    replay: "服务器无法验证这次飞行。",
    origin: "主办方未允许从本网站提交成绩。",
    rate: "服务器繁忙。",
    store: "服务器暂时无法保存成绩。",
  },
};

export const words = { en, de, zh };
export type Language = keyof typeof words;

/** The first of the tags, such as `de-AT`, that there are words for. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0] ?? "");
  return primary.find((tag): tag is Language => Object.hasOwn(words, tag)) ?? "en";
}
