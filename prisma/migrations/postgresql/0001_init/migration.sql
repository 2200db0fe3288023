-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "undoFloor" INTEGER NOT NULL DEFAULT 0,
    "live" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Channel" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,

    CONSTRAINT "Channel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sheet" (
    "campaignId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Sheet_pkey" PRIMARY KEY ("campaignId","kind","id")
);

-- CreateTable
CREATE TABLE "Action" (
    "campaignId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "interactionId" TEXT,
    "at" TIMESTAMP(3) NOT NULL,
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

    CONSTRAINT "Action_pkey" PRIMARY KEY ("campaignId","number")
);

-- CreateTable
CREATE TABLE "Board" (
    "campaignId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channelId" TEXT,
    "messageId" TEXT,
    "dueAt" TIMESTAMP(3),
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("campaignId","key")
);

-- CreateTable
CREATE TABLE "Presence" (
    "id" TEXT NOT NULL,
    "shards" TEXT NOT NULL,
    "beat" INTEGER NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Claim" (
    "interactionId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("interactionId")
);

-- CreateIndex
CREATE INDEX "Campaign_guildId_idx" ON "Campaign"("guildId");

-- CreateIndex
CREATE INDEX "Channel_campaignId_idx" ON "Channel"("campaignId");

-- CreateIndex
CREATE UNIQUE INDEX "Action_interactionId_key" ON "Action"("interactionId");

-- CreateIndex
CREATE INDEX "Board_dueAt_idx" ON "Board"("dueAt");

-- AddForeignKey
ALTER TABLE "Channel" ADD CONSTRAINT "Channel_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sheet" ADD CONSTRAINT "Sheet_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Action" ADD CONSTRAINT "Action_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Board" ADD CONSTRAINT "Board_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
