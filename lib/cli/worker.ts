import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { playBatch } from "@/lib/campaign/forecast/trials";

expose(playBatch, nodeEndpoint(parentPort as MessagePort));
