import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { playBatch } from "@/lib/campaign/forecast/trials";

// The entry point of each thread that the balance command starts.
expose(playBatch, nodeEndpoint(parentPort as MessagePort));
