-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "undoFloor" INTEGER NOT NULL DEFAULT 0,
    "live" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "removedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Channel" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    CONSTRAINT "Channel_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sheet" (
    "campaignId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "kind", "id"),
    CONSTRAINT "Sheet_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Action" (
    "campaignId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "interactionId" TEXT,
    "at" DATETIME NOT NULL,
    "userId" TEXT NOT NULL,
    "userName" TEXT NOT NULL,
    "byGm" BOOLEAN NOT NULL,
    "path" TEXT NOT NULL,
    "notable" BOOLEAN NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    "undoes" INTEGER,
    "undoneBy" INTEGER,
    "revealedBy" INTEGER,
    "subjects" TEXT NOT NULL,
    "words" TEXT NOT NULL,
    "summary" TEXT,
    "secret" TEXT,
    "sealed" TEXT,
    "dice" TEXT NOT NULL,
    "tally" TEXT NOT NULL,
    "changes" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "number"),
    CONSTRAINT "Action_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Board" (
    "campaignId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT,
    "messageId" TEXT,
    "dueAt" DATETIME,
    "version" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("campaignId", "key"),
    CONSTRAINT "Board_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Presence" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "shards" TEXT NOT NULL,
    "beat" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Claim" (
    "interactionId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "Campaign_guildId_idx" ON "Campaign"("guildId");

-- CreateIndex
CREATE INDEX "Channel_campaignId_idx" ON "Channel"("campaignId");

-- CreateIndex
CREATE UNIQUE INDEX "Action_interactionId_key" ON "Action"("interactionId");

-- CreateIndex
CREATE INDEX "Board_dueAt_idx" ON "Board"("dueAt");
