import { strToU8, zipSync } from "fflate";

const wrap = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, "gs")).join(joint);
const inBase64 = (text) => wrap(Buffer.from(text).toString("base64"), 76, "\r\n");
const mail = (encoding, body) =>
  `From: a@example.org\r\nContent-Transfer-Encoding: ${encoding}\r\nContent-Type: text/plain; charset=UTF-8\r\n\r\n${body}\r\n`;
const zip = (files) => Buffer.from(zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))));
/** "저장한 날짜" in CP949. */
const IN_CP949 = Buffer.from("c0fac0e5c7d120b3afc2a5", "hex");

/** For each form in which apps export a chat: a file's name, and its content around one link. */
export const EXPORTS = {
  "KakaoTalk_20300101.txt": (link) =>
    `\uFEFF모임 님과 카카오톡 대화\r\n--------------- 2030년 1월 1일 화요일 ---------------\r\n[하나] [오후 3:12] 차곡\r\n${link}\r\n[Sam] [오후 3:13] ㅋㅋ`,
  "KakaoTalk_Chat.csv": (link) => `Date,User,Message\n2030-01-01 15:12:00,"하나","차곡\n${link}"\n`,
  "KakaoTalk_old.txt": (link) => Buffer.concat([IN_CP949, Buffer.from(`\r\n${link}`), IN_CP949]),
  "WhatsApp Chat.zip": (link) =>
    zip([
      ["00000001-PHOTO.jpg", "Sgk1notAResult"],
      ["_chat.txt", `\u200E[01/01/2030, 3:12:00\u202FPM] Sam: Chagok\r\n${link}\r\n`],
    ]),
  "Slack export.zip": (link) =>
    zip([
      ["users.json", "[]"],
      [
        "games/2030-01-01.json",
        JSON.stringify([{ text: `Chagok\n<${link}|${link.slice(0, -60)}…>` }]).replaceAll("/", "\\/"),
      ],
    ]),
  "Discord.html": (link) => `<div class="chatlog__content">Chagok<br><a href="${link}">${link}</a></div>`,
  "printable.eml": (link) => mail("quoted-printable", wrap(link.replace("=", "=3D"), 75, "=\r\n")),
  "base64.eml": (link) => mail("base64", inBase64(`차곡\r\n${link}\r\n`)),
  "quoted.txt": (link) => `On 1 January, Sam wrote:\n> ${wrap(link, 70, "\n> ")}\n\nNice`,
  "Notepad.txt": (link) => Buffer.from(`\uFEFF차곡 ${link}`, "utf16le"),
};
