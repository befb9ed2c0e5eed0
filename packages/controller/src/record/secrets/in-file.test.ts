import { expect, test } from "vitest";
import { secretsInFile } from "./in-file.js";

const RANDOM = "f3a91c07be54d2e86b10a7c9";
const longEnough = (path, text) => [...new Set(secretsInFile(path, text))].filter(({ length }) => length >= 8);

test.each([
  [".env", "DB_PASSWORD=swordfish\r\nPORT=3000\r\n", ["swordfish"]],
  [".env.local", "export API_KEY = 'two words here' # ours", ["two words here"]],
  [".env", "# OLD_TOKEN=retired-one\nTOKEN=with#hash-sign # note", ["retired-one", "with#hash-sign"]],
  [".env", 'SECRET="pässwörd \\"x\\""', ['pässwörd \\"x\\"', 'pässwörd "x"']],
  [".env", `STRIPE=${RANDOM}`, [RANDOM]],
  [".env", "DATABASE_URL=postgres://app:p%40ssword1@localhost/app", ["p%40ssword1", "p@ssword1"]],
  [".env", "MAPS=https://maps.example.com/?lang=portuguese&api_key=abcdefghij", ["abcdefghij"]],
  [".npmrc", "//npm.example.com/:_authToken=for-the-registry", ["for-the-registry"]],
  ["app.properties", "spring.datasource.password=swordfish", ["swordfish"]],
  [
    "local.json",
    '{"db":{"host":"localhost","dbPassword":"swordfish"},"apiKeys":["the-first"],}',
    ["swordfish", "the-first"],
  ],
  [
    "local.yml",
    "db:\n  password: >-\n    swordfish\n  pool: generous\n---\ntoken: 0012345678",
    ["swordfish", "0012345678"],
  ],
  ["local.yml", "a: !Ref b\nclient-secret: swordfish", ["swordfish"]],
  ["compose.yaml", "environment:\n  - DB_PASSWORD=swordfish", ["swordfish"]],
  ["licence", "dummy-carried-98765\n", ["dummy-carried-98765"]],
  ["secrets/db", "swordfish\n", ["swordfish"]],
  ["id", `-----BEGIN PRIVATE KEY-----\n${RANDOM}\n-----END PRIVATE KEY-----\n`, [RANDOM]],
])("finds the secrets in %s: %j", (path, text, secrets) => {
  expect(longEnough(path, text)).toEqual(secrets);
});

test.each([
  [".env", "NODE_ENV=development\nAPI_URL=http://localhost:3000/api\nAPP_NAME=my-shop-2024"],
  [".env", "DB_PASSWORD=postgres\nSECRET_KEY=development\nDB=postgres://postgres:postgres@localhost/app"],
  [".env", "TOKEN_TTL=86400000\nTOKEN_HEADER=Authorization\nSSL_KEY=./certs/dev.pem\nSENTRY_DSN=http://localhost:9000"],
  ["rows.json", '[{"key":"dashboard","sortKey":"createdAt","id":"123e4567-e89b-12d3-a456-426614174000"}]'],
  [".ruby-version", "truffleruby-24.1.0\n"],
  ["stage", "development\n"],
])("finds none in %s: %j", (path, text) => {
  expect(longEnough(path, text)).toEqual([]);
});
